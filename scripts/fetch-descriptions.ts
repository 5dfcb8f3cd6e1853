import { fetchDescriptions } from '../tools/loopback/conformance/published.js';

fetchDescriptions();
