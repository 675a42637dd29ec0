import type { Catalogue } from '../message'

export const busyAppMessages = {
  busy: {
    en: '{name} made hundreds of calls in the last minute. It may be stuck in a loop.',
    fr: '{name} a fait des centaines d’appels en une minute. L’application tourne peut-être en boucle.',
    es: '{name} ha hecho cientos de llamadas en el último minuto. Puede que esté atascada en un bucle.',
    ko: '{name} 앱이 지난 1분 동안 수백 번 호출했습니다. 같은 작업을 반복하고 있을 수 있습니다.',
    zh: '{name} 在过去一分钟内调用了数百次，可能陷入了循环。',
  },
  pausedByLimit: {
    en: 'Scenaloom paused {name}, which made an unusual number of changes in one day.',
    fr: 'Scenaloom a suspendu {name}, qui a fait un nombre inhabituel de modifications en un jour.',
    es: 'Scenaloom ha pausado {name}, que ha hecho una cantidad inusual de cambios en un día.',
    ko: '{name} 앱이 하루 동안 비정상적으로 많이 변경해서 Scenaloom이 일시 중지했습니다.',
    zh: '{name} 一天内的更改次数异常多，Scenaloom 已将其暂停。',
  },
  pause: { en: 'Pause', fr: 'Suspendre', es: 'Pausar', ko: '일시 중지', zh: '暂停' },
  paused: { en: 'Paused', fr: 'Suspendue', es: 'En pausa', ko: '일시 중지됨', zh: '已暂停' },
  pausedNamed: {
    en: '{name} is paused. Resume it under Connected apps.',
    fr: '{name} est suspendue. Réactivez-la dans Applications connectées.',
    es: '{name} está en pausa. Reanúdala en Aplicaciones conectadas.',
    ko: '{name} 앱을 일시 중지했습니다. 연결된 앱에서 재개할 수 있습니다.',
    zh: '已暂停 {name}。可在“已连接的应用”中恢复。',
  },
  resume: { en: 'Resume', fr: 'Réactiver', es: 'Reanudar', ko: '재개', zh: '恢复' },
  keepPaused: { en: 'Keep paused', fr: 'Laisser suspendue', es: 'Mantener en pausa', ko: '중지 유지', zh: '保持暂停' },
  dismissAll: { en: 'Dismiss all', fr: 'Tout écarter', es: 'Descartar todas', ko: '모두 무시', zh: '全部忽略' },
  dismissedAll: {
    en: '{count, plural, one {# proposal} other {# proposals}} dismissed.',
    fr: '{count, plural, one {# proposition écartée} other {# propositions écartées}}.',
    es: '{count, plural, one {# propuesta descartada} other {# propuestas descartadas}}.',
    ko: '제안 {count}개를 무시했습니다.',
    zh: '已忽略 {count} 条建议。',
  },
} satisfies Catalogue
