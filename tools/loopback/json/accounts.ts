import type { Installation } from '../state/installation.js';
import type { Repository } from '../state/repository.js';
import { MAINTAINER, type Json, type World } from '../state/world.js';

const words = (text: string): string[] => text.trim().split(/\s+/);

// GitHub's description requires these links, and nobody follows them.
const USER_LINKS = words(`avatar events followers following gists organizations received_events repos starred
  subscriptions`);
const REPOSITORY_LINKS = words(`archive assignees blobs branches clone collaborators comments commits compare
  contents contributors deployments downloads events forks git git_commits git_refs git_tags hooks issue_comment
  issue_events issues keys labels languages merges milestones notifications pulls releases ssh stargazers statuses
  subscribers subscription svn tags teams trees`);
const REPOSITORY_COUNTS =
  words(`forks forks_count open_issues open_issues_count size stargazers_count watchers
  watchers_count`);
const REPOSITORY_FLAGS = words('fork disabled has_downloads has_projects has_wiki has_pages has_discussions');

/** `<name>_url` for each name. */
export function links(base: string, names: string[]): Json {
  return Object.fromEntries(names.map((name) => [`${name}_url`, `${base}/${name}`]));
}

export function filled(keys: string[], value: unknown): Json {
  return Object.fromEntries(keys.map((key) => [key, value]));
}

export function userJson(world: World, login: string, type = login.endsWith('[bot]') ? 'Bot' : 'User'): Json {
  const id = world.accountId(login);
  const url = `${world.api}/users/${encodeURIComponent(login)}`;
  return {
    login,
    id,
    node_id: `U_${id}`,
    type,
    url,
    html_url: `${world.web}/${encodeURIComponent(login)}`,
    gravatar_id: '',
    site_admin: false,
    ...links(url, USER_LINKS),
  };
}

export function appJson(world: World): Json {
  const { id, slug, permissions, events } = world.app;
  return {
    id,
    slug,
    node_id: `A_${id}`,
    name: slug,
    description: null,
    owner: userJson(world, MAINTAINER),
    external_url: world.web,
    html_url: `${world.web}/apps/${slug}`,
    created_at: '2020-01-01T00:00:00Z',
    updated_at: '2020-01-01T00:00:00Z',
    permissions,
    events,
  };
}

export function installationJson({ world, id, account, createdAt, suspendedAt }: Installation): Json {
  return {
    id,
    account: userJson(world, account, 'Organization'),
    app_id: world.app.id,
    app_slug: world.app.slug,
    target_id: world.accountId(account),
    target_type: 'Organization',
    repository_selection: 'selected',
    single_file_name: null,
    access_tokens_url: `${world.api}/app/installations/${id}/access_tokens`,
    repositories_url: `${world.api}/installation/repositories`,
    html_url: `${world.web}/organizations/${account}/settings/installations/${id}`,
    permissions: world.app.permissions,
    events: world.app.events,
    created_at: createdAt,
    updated_at: createdAt,
    suspended_at: suspendedAt,
    suspended_by: suspendedAt && userJson(world, MAINTAINER),
  };
}

export function repositoryUrl(repository: Repository): string {
  return `${repository.world.api}/repos/${repository.fullName}`;
}

export function repositoryJson(repository: Repository): Json {
  const { world, id, createdAt } = repository;
  const url = repositoryUrl(repository);
  return {
    id,
    node_id: `R_${id}`,
    name: repository.name,
    full_name: repository.fullName,
    owner: userJson(world, repository.owner, 'Organization'),
    private: repository.isPrivate,
    visibility: repository.isPrivate ? 'private' : 'public',
    archived: repository.archived,
    default_branch: repository.defaultBranch,
    has_issues: true,
    topics: [],
    url,
    html_url: `${world.web}/${repository.fullName}`,
    ...filled(['created_at', 'updated_at', 'pushed_at'], createdAt),
    ...filled(['description', 'homepage', 'language', 'license', 'mirror_url'], null),
    ...filled(REPOSITORY_COUNTS, 0),
    ...filled(REPOSITORY_FLAGS, false),
    ...links(url, REPOSITORY_LINKS),
  };
}
