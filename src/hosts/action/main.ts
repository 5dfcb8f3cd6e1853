// The entry of the Action's bundle.
import { assemble, type PrebuiltCatalogue } from '../../analysis/signatures/catalogue.js';
import { readPrebuilt } from '../../package/prebuilt.js';
import { runAction } from './action.js';

const catalogue = assemble(readPrebuilt('catalogue') as PrebuiltCatalogue);
process.exitCode = await runAction(process.env, { catalogue });
