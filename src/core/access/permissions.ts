export const ROLES = ['viewer', 'commenter', 'editor', 'owner'] as const
export type Role = (typeof ROLES)[number]

export const SCOPES = ['projects:read', 'comments:write', 'scripts:write', 'ai:use'] as const
export type Scope = (typeof SCOPES)[number]

export const LEAST_ROLE: Record<Scope, Role> = {
  'projects:read': 'viewer',
  'comments:write': 'commenter',
  'scripts:write': 'editor',
  'ai:use': 'editor',
}

export function hasRole(role: Role, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least)
}
