import type { Analysis } from '../analysis/analysis.js';
import type { Decision } from '../triage/decision.js';

const FACTS: { fact: string; name: string; isStated: (analysis: Analysis) => boolean }[] = [
  { fact: 'driver', name: 'Driver version', isStated: ({ environment }) => environment.driver !== null },
  { fact: 'runtime', name: 'Runtime version', isStated: ({ environment }) => environment.runtime !== null },
  {
    fact: 'gpu',
    name: 'GPU',
    isStated: ({ environment }) => (environment.gpu ?? environment.architecture) !== null,
  },
  {
    fact: 'compiler',
    name: 'Compiler version',
    isStated: ({ environment }) => environment.compiler !== null,
  },
  { fact: 'reproducer', name: 'Reproducer', isStated: ({ hasReproducer }) => hasReproducer },
];

/** Counts what the reports of a failure leave out, and what they would be asked for. */
export class StatedFacts {
  reports = 0;
  /** Those with neither a driver nor a runtime version. */
  unversioned = 0;
  readonly rows = FACTS.map((fact) => ({ ...fact, lacking: 0, asked: 0 }));

  add(analysis: Analysis, { missing }: Decision): void {
    if (analysis.failures.length === 0) return;
    this.reports++;
    if (!analysis.environment.driver && !analysis.environment.runtime) this.unversioned++;
    for (const row of this.rows) {
      if (!row.isStated(analysis)) row.lacking++;
      if (missing.includes(row.fact)) row.asked++;
    }
  }
}
