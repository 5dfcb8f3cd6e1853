/** The placeholder in `uses:` when we do not know which repository publishes the Action. */
export const UNKNOWN_PUBLISHER = 'OWNER/REPO';
/** The tag that `.github/workflows/release-action.yml` moves to each release of a major version. */
const TAG_PREFIX = 'action-v';

const EVENTS_FILE = '.github/workflows/faultline.yml';
const SCHEDULE_FILE = '.github/workflows/faultline-schedule.yml';

/** Our package.json. */
export interface Manifest {
  version: string;
  repository?: string | { url?: string };
}

/** The reference for `uses:`. */
export function actionReference({ version, repository }: Manifest): string {
  const address = (typeof repository === 'string' ? repository : repository?.url) ?? '';
  const name = /^(?:github:|.*github\.com[/:])?([\w.-]+\/[\w.-]+?)(?:\.git)?$/.exec(address)?.[1];
  return `${name ?? UNKNOWN_PUBLISHER}@${TAG_PREFIX}${version.split('.')[0] ?? ''}`;
}

/** The files that install the Action, by path. `uses` is as `actionReference` gives it. */
export function workflowFiles(uses: string): Record<string, string> {
  return { [EVENTS_FILE]: eventsWorkflow(uses), [SCHEDULE_FILE]: scheduleWorkflow(uses) };
}

const PERMISSIONS = `    permissions:
      issues: write # labels, comments, and closing on a command
      contents: read # .github/faultline.yml, and which release holds a fix
      pull-requests: read # which pull request fixed an issue
      actions: read # when this workflow was added, and the logs that a report links to`;

function steps(uses: string, inputs = ''): string {
  const hint = uses.startsWith(`${UNKNOWN_PUBLISHER}@`)
    ? `        # Replace ${UNKNOWN_PUBLISHER} with the repository that publishes Faultline's Action, such as your fork.\n`
    : '';
  const cache = `        with:
          path: \${{ runner.temp }}/faultline
          key: faultline-index-\${{ github.run_id }}-\${{ github.run_attempt }}`;
  return `    steps:
      - uses: actions/cache/restore@v5
${cache}
          restore-keys: faultline-index-
      - id: faultline
${hint}        uses: ${uses}${inputs}
      - if: \${{ !cancelled() && steps.faultline.outputs.save-cache == 'true' }}
        uses: actions/cache/save@v5
${cache}`;
}

function eventsWorkflow(uses: string): string {
  const inputs = `
        with:
          issue: \${{ inputs.issue }}
          backlog: \${{ inputs.backlog }}
          dry-run: \${{ inputs.dry-run }}`;
  return `# Triages each issue as it changes. Its settings are in .github/faultline.yml.
name: Faultline

on:
  issues:
    types: [opened, edited, reopened, closed, labeled, unlabeled, deleted, transferred, unlocked]
  issue_comment:
    types: [created, edited, deleted]
  workflow_dispatch:
    inputs:
      issue:
        description: The number of one issue to triage. With no issue and no backlog, the run catches up.
        type: string
      backlog:
        description: Label the open issues
        type: boolean
      dry-run:
        description: Write nothing, and show what would be written
        type: boolean

permissions: {}

jobs:
  triage:
    if: \${{ !github.event.issue.pull_request }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # One run at a time for an issue. A waiting run may be cancelled, since the next reads the whole issue anyway.
    concurrency: faultline-\${{ github.event.issue.number || inputs.issue || 'index' }}
${PERMISSIONS}
${steps(uses, inputs)}
`;
}

function scheduleWorkflow(uses: string): string {
  return `# Catches up and saves Faultline's index, which runs that issues start may not do.
# It has a file of its own because GitHub switches a scheduled workflow off after 60 days without activity.
name: Faultline schedule

on:
  schedule:
    - cron: '37 * * * *'
  push:
    paths: [.github/faultline.yml, .github/workflows/faultline*.yml]

permissions: {}

jobs:
  index:
    if: \${{ github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: faultline-index
${PERMISSIONS}
${steps(uses)}

  # Older copies of the index would crowd out your other caches, and keep text that has since been deleted.
  # This is a job of its own so that Faultline never holds the permission.
  prune:
    needs: index
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - run: >-
          gh cache list --key faultline-index- --ref "$GITHUB_REF" --sort created_at --json id --jq '.[1:][].id' |
          xargs --no-run-if-empty --max-args=1 gh cache delete
        env:
          GH_TOKEN: \${{ github.token }}
          GH_REPO: \${{ github.server_url }}/\${{ github.repository }}
`;
}
