import { MemoryIndex } from '../../src/duplicates/memory-index.js';
import { testIndexContract } from './index-contract.js';

testIndexContract(async () => new MemoryIndex());
