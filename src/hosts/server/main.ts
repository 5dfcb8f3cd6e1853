// The entry of the server's bundle, which holds all that needs GitHub or a store.
const loaders = {
  serve: () => import('./serve.js'),
  action: () => import('../action/action.js'),
  backfill: () => import('../cli/operator/backfill.js'),
  copyStore: () => import('../cli/operator/copy-store.js'),
  jobs: () => import('../cli/operator/jobs.js'),
  labelBacklog: () => import('../cli/commands/label-backlog.js'),
  readRemote: () => import('../cli/remote/read-remote.js'),
  report: () => import('../cli/operator/report.js'),
};

export type Parts = { [Name in keyof typeof loaders]: Awaited<ReturnType<(typeof loaders)[Name]>> };

export function load<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  return loaders[name]() as Promise<Parts[Name]>;
}
