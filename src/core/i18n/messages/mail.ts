import type { Catalogue } from '../message'

/** What the collaboration server writes to people. */
export const mailMessages = {
  invitationSubject: {
    en: '{name} invites you to “{title}”',
    fr: '{name} vous invite dans « {title} »',
    es: '{name} te invita a «{title}»',
    ko: '{name} 님이 ‘{title}’에 초대했습니다',
    zh: '{name} 邀请你加入《{title}》',
  },
  invitationBody: {
    en: '{name} invites you to {role, select, viewer {read} commenter {comment on} other {write}} “{title}” in Scenaloom.\n\nIn Scenaloom, open Account and paste this link:\n\n{link}\n\nIt works once, within {days} days.',
    fr: '{name} vous invite à {role, select, viewer {lire} commenter {commenter} other {écrire}} « {title} » dans Scenaloom.\n\nDans Scenaloom, ouvrez Compte et collez ce lien :\n\n{link}\n\nIl ne sert qu’une fois, dans un délai de {days} jours.',
    es: '{name} te invita a {role, select, viewer {leer} commenter {comentar} other {escribir}} «{title}» en Scenaloom.\n\nEn Scenaloom, abre Cuenta y pega este enlace:\n\n{link}\n\nSirve una sola vez, durante {days} días.',
    ko: '{name} 님이 Scenaloom에서 ‘{title}’의 {role, select, viewer {열람자} commenter {댓글 작성자} other {공동 작가}}로 초대했습니다.\n\nScenaloom에서 계정을 열고 이 링크를 붙여 넣으세요.\n\n{link}\n\n{days}일 안에 한 번만 사용할 수 있습니다.',
    zh: '{name} 邀请你在 Scenaloom 中{role, select, viewer {阅读} commenter {评论} other {共同创作}}《{title}》。\n\n请在 Scenaloom 中打开“账户”，粘贴此链接：\n\n{link}\n\n链接 {days} 天内有效，仅可使用一次。',
  },
  mentionSubject: {
    en: '{name} mentioned you in “{title}”',
    fr: '{name} vous mentionne dans « {title} »',
    es: '{name} te ha mencionado en «{title}»',
    ko: '{name} 님이 ‘{title}’에서 회원님을 멘션했습니다',
    zh: '{name} 在《{title}》中提到了你',
  },
  mentionBody: {
    en: '{name} wrote:\n\n{text}\n\nOpen “{title}” in Scenaloom to reply.',
    fr: '{name} a écrit :\n\n{text}\n\nOuvrez « {title} » dans Scenaloom pour répondre.',
    es: '{name} ha escrito:\n\n{text}\n\nAbre «{title}» en Scenaloom para responder.',
    ko: '{name} 님의 댓글:\n\n{text}\n\n답글을 달려면 Scenaloom에서 ‘{title}’ 프로젝트를 여세요.',
    zh: '{name} 写道：\n\n{text}\n\n在 Scenaloom 中打开《{title}》即可回复。',
  },
  resetSubject: {
    en: 'Your code for a new Scenaloom password',
    fr: 'Votre code pour un nouveau mot de passe Scenaloom',
    es: 'Tu código para una nueva contraseña de Scenaloom',
    ko: 'Scenaloom 비밀번호 재설정 코드',
    zh: 'Scenaloom 密码重置码',
  },
  resetBody: {
    en: 'Paste this code into Scenaloom within an hour to set a new password:\n\n{code}\n\nIf you did not ask for it, ignore this email.',
    fr: 'Collez ce code dans Scenaloom d’ici une heure pour choisir un nouveau mot de passe :\n\n{code}\n\nSi vous ne l’avez pas demandé, ignorez cet e-mail.',
    es: 'Pega este código en Scenaloom antes de una hora para elegir una contraseña nueva:\n\n{code}\n\nSi no lo has pedido, ignora este correo.',
    ko: '한 시간 안에 이 코드를 Scenaloom에 붙여 넣고 새 비밀번호를 설정하세요.\n\n{code}\n\n요청하지 않았다면 이 메일을 무시하세요.',
    zh: '请在一小时内将此验证码粘贴到 Scenaloom，以设置新密码：\n\n{code}\n\n如果不是你本人操作，请忽略此邮件。',
  },
  joinPageTitle: {
    en: 'You are invited to a Scenaloom project',
    fr: 'Une invitation à un projet Scenaloom',
    es: 'Te han invitado a un proyecto de Scenaloom',
    ko: 'Scenaloom 프로젝트에 초대되었습니다',
    zh: '你受邀加入一个 Scenaloom 项目',
  },
  joinPageText: {
    en: 'Copy the whole address of this page. Then, in Scenaloom, open Account and paste it.',
    fr: 'Copiez l’adresse complète de cette page. Puis, dans Scenaloom, ouvrez Compte et collez-la.',
    es: 'Copia la dirección completa de esta página. Después, en Scenaloom, abre Cuenta y pégala.',
    ko: '이 페이지의 주소 전체를 복사한 다음, Scenaloom에서 계정을 열고 붙여 넣으세요.',
    zh: '请复制本页的完整地址，然后在 Scenaloom 中打开“账户”并粘贴。',
  },
} satisfies Catalogue
