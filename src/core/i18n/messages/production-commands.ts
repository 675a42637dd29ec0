import type { Catalogue } from '../message'

export const productionCommandMessages = {
  showPanel: { en: "Show the Production panel", fr: "Afficher le panneau Production", es: "Mostrar el panel Producción", ko: "프로덕션 패널 보기", zh: "显示制作面板" },
  lockScenes: { en: "Lock scene numbers", fr: "Verrouiller les numéros de scène", es: "Bloquear los números de escena", ko: "장면 번호 잠그기", zh: "锁定场号" },
  unlockScenes: { en: "Unlock scene numbers", fr: "Déverrouiller les numéros de scène", es: "Desbloquear los números de escena", ko: "장면 번호 잠금 해제", zh: "解锁场号" },
  numberScene: { en: "Number this scene…", fr: "Numéroter cette scène…", es: "Numerar esta escena…", ko: "이 장면 번호 지정…", zh: "为本场编号…" },
  omitScene: { en: "Omit this scene", fr: "Supprimer cette scène en gardant son numéro", es: "Omitir esta escena", ko: "이 장면 생략", zh: "删去本场并保留场号" },
  bringBack: { en: "Bring this scene back", fr: "Rétablir cette scène", es: "Recuperar esta escena", ko: "이 장면 되살리기", zh: "恢复本场" },
  lockPages: { en: "Lock pages", fr: "Verrouiller les pages", es: "Bloquear las páginas", ko: "페이지 잠그기", zh: "锁定页面" },
  relockPages: { en: "Relock pages", fr: "Reverrouiller les pages", es: "Volver a bloquear las páginas", ko: "페이지 다시 잠그기", zh: "重新锁定页面" },
  unlockPages: { en: "Unlock pages", fr: "Déverrouiller les pages", es: "Desbloquear las páginas", ko: "페이지 잠금 해제", zh: "解锁页面" },
  startMarking: { en: "Start marking revisions", fr: "Commencer à marquer les révisions", es: "Empezar a marcar revisiones", ko: "수정 표시 시작", zh: "开始标记修订" },
  stopMarking: { en: "Stop marking revisions", fr: "Cesser de marquer les révisions", es: "Dejar de marcar revisiones", ko: "수정 표시 중지", zh: "停止标记修订" },
  issueRevision: { en: "Issue the revision…", fr: "Publier la révision…", es: "Emitir la revisión…", ko: "수정본 배포…", zh: "发布修订…" },
  markChanges: { en: "Mark changes between versions…", fr: "Marquer les changements entre deux versions…", es: "Marcar los cambios entre versiones…", ko: "버전 간 변경 사항 표시…", zh: "标记两个版本间的改动…" },
  clearMarks: { en: "Clear marks in the selected paragraphs", fr: "Effacer les marques des paragraphes sélectionnés", es: "Quitar las marcas de los párrafos seleccionados", ko: "선택한 문단의 표시 지우기", zh: "清除所选段落的标记" },
  editColors: { en: "Revision colours…", fr: "Couleurs de révision…", es: "Colores de revisión…", ko: "수정본 색상…", zh: "修订颜色…" },
  exportScript: { en: "Export the production draft…", fr: "Exporter la version de tournage…", es: "Exportar el guion de rodaje…", ko: "촬영고 내보내기…", zh: "导出拍摄稿…" },
  exportRevised: { en: "Export revised pages…", fr: "Exporter les pages révisées…", es: "Exportar las páginas revisadas…", ko: "수정된 페이지 내보내기…", zh: "导出修订页…" },
  exportSides: { en: "Export sides…", fr: "Exporter des extraits…", es: "Exportar separatas…", ko: "발췌 대본 내보내기…", zh: "导出选场剧本…" },
} satisfies Catalogue
