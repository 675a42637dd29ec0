import { SECRET } from '../access-table'

const keep = ({ world, script }) =>
  world.runtime.versions.keep(world.partKey(script), { reason: 'named', name: SECRET })

export default {
  list_versions: (setting) => (keep(setting), { project_id: setting.script }),
  compare_versions: (setting) => ({ project_id: setting.script, from_version_id: keep(setting) }),
}
