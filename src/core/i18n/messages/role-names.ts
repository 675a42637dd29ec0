import type { Role } from '../../access/permissions'
import type { Message } from '../message'

export const roleNames = {
  viewer: { en: 'Viewer', fr: 'Lecteur', es: 'Lector', ko: '열람자', zh: '查看者' },
  commenter: { en: 'Commenter', fr: 'Commentateur', es: 'Comentarista', ko: '댓글 작성자', zh: '评论者' },
  editor: { en: 'Editor', fr: 'Éditeur', es: 'Editor', ko: '편집자', zh: '编辑者' },
  owner: { en: 'Owner', fr: 'Propriétaire', es: 'Propietario', ko: '소유자', zh: '所有者' },
} satisfies Record<Role, Message>
