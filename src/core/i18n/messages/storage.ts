import type { Catalogue } from '../message'

export const storageFaults = {
  full: {
    en: 'The disk is full. Free some space on it.',
    fr: 'Le disque est plein. Libérez de l’espace.',
    es: 'El disco está lleno. Libera espacio.',
    ko: '디스크가 가득 찼습니다. 공간을 확보하세요.',
    zh: '磁盘已满，请释放一些空间。',
  },
  readOnly: {
    en: 'Scenaloom’s data folder, or a file in it, is read-only. Allow writing to it, then open Scenaloom again.',
    fr: 'Le dossier de données de Scenaloom, ou l’un de ses fichiers, est en lecture seule. Autorisez l’écriture, puis rouvrez Scenaloom.',
    es: 'La carpeta de datos de Scenaloom, o uno de sus archivos, es de solo lectura. Permite la escritura y vuelve a abrir Scenaloom.',
    ko: 'Scenaloom의 데이터 폴더 또는 그 안의 파일이 읽기 전용입니다. 쓰기를 허용한 뒤 Scenaloom을 다시 여세요.',
    zh: 'Scenaloom 的数据文件夹或其中的文件是只读的。请允许写入，然后重新打开 Scenaloom。',
  },
  damaged: {
    en: 'The library’s file was found damaged, and Scenaloom is repairing it. Try again in a moment.',
    fr: 'Le fichier de la bibliothèque est endommagé ; Scenaloom le répare. Réessayez dans un instant.',
    es: 'El archivo de la biblioteca está dañado y Scenaloom lo está reparando. Vuelve a intentarlo en un momento.',
    ko: '라이브러리 파일이 손상되어 Scenaloom이 복구하고 있습니다. 잠시 후 다시 시도하세요.',
    zh: '发现作品库文件已损坏，Scenaloom 正在修复。请稍后再试。',
  },
  other: {
    en: 'The disk reported: {reason}.',
    fr: 'Message du disque : {reason}.',
    es: 'Mensaje del disco: {reason}.',
    ko: '디스크 오류: {reason}.',
    zh: '磁盘报告：{reason}。',
  },
} satisfies Catalogue

export const projectFileRefusals = {
  damaged: {
    en: 'The file is damaged or incomplete, or is not a Scenaloom project. Nothing was imported. Export the project again.',
    fr: 'Le fichier est endommagé ou incomplet, ou n’est pas un projet Scenaloom. Rien n’a été importé. Exportez de nouveau le projet.',
    es: 'El archivo está dañado o incompleto, o no es un proyecto de Scenaloom. No se ha importado nada. Vuelve a exportar el proyecto.',
    ko: '파일이 손상되었거나 불완전하거나 Scenaloom 프로젝트가 아닙니다. 아무것도 가져오지 않았습니다. 프로젝트를 다시 내보내세요.',
    zh: '文件已损坏、不完整，或不是 Scenaloom 项目。未导入任何内容。请重新导出该项目。',
  },
  expands: {
    en: 'The file unpacks to far more than a project of its size can hold. Nothing was imported.',
    fr: 'Une fois décompressé, ce fichier dépasse de loin ce qu’un projet de sa taille peut contenir. Rien n’a été importé.',
    es: 'Al descomprimirse, el archivo ocupa mucho más de lo que cabe en un proyecto de su tamaño. No se ha importado nada.',
    ko: '압축을 풀면 이 크기의 프로젝트가 담을 수 있는 양을 훨씬 넘습니다. 아무것도 가져오지 않았습니다.',
    zh: '此文件解压后远超同等大小的项目所能容纳的内容。未导入任何内容。',
  },
} satisfies Catalogue

export const repairMessages = {
  title: {
    en: 'Your library’s file was damaged, and has been repaired.',
    fr: 'Le fichier de votre bibliothèque était endommagé et a été réparé.',
    es: 'El archivo de tu biblioteca estaba dañado y se ha reparado.',
    ko: '라이브러리 파일이 손상되어 복구했습니다.',
    zh: '作品库文件曾损坏，现已修复。',
  },
  whole: {
    en: 'All of your writing could be read from it.',
    fr: 'Tous vos textes ont pu y être lus.',
    es: 'Se han podido leer todos tus textos.',
    ko: '작성한 내용은 모두 읽을 수 있었습니다.',
    zh: '你写的内容都已完整读出。',
  },
  fromBackup: {
    en: 'What could not be read came from the backup of {date}, so some later writing may be missing. History may still have it.',
    fr: 'Ce qui était illisible provient de la sauvegarde du {date} : des passages plus récents peuvent manquer. L’historique les contient peut-être encore.',
    es: 'Lo que no se ha podido leer procede de la copia de seguridad del {date}, así que puede faltar texto posterior. Quizá siga en el historial.',
    ko: '읽을 수 없는 부분은 {date} 백업에서 가져왔으므로 그 뒤에 쓴 글 일부가 없을 수 있습니다. 기록에 남아 있을 수도 있습니다.',
    zh: '无法读取的部分取自 {date} 的备份，此后写的内容可能有缺失。历史记录中也许还有。',
  },
  noBackup: {
    en: 'Part of it could not be read and there was no backup, so some writing may be missing. History may still have it.',
    fr: 'Une partie était illisible et il n’y avait pas de sauvegarde : des passages peuvent manquer. L’historique les contient peut-être encore.',
    es: 'Una parte no se ha podido leer y no había copia de seguridad, así que puede faltar texto. Quizá siga en el historial.',
    ko: '일부를 읽을 수 없었고 백업도 없어 글 일부가 없을 수 있습니다. 기록에 남아 있을 수도 있습니다.',
    zh: '部分内容无法读取且没有备份，可能有缺失。历史记录中也许还有。',
  },
  appsLost: {
    en: 'To be safe, any AI apps were disconnected: connect them again.',
    fr: 'Par précaution, les applications d’IA ont été déconnectées : reconnectez-les.',
    es: 'Por precaución, se han desconectado las aplicaciones de IA: vuelve a conectarlas.',
    ko: '안전을 위해 AI 앱 연결을 모두 해제했습니다. 다시 연결하세요.',
    zh: '为安全起见，已断开所有 AI 应用，请重新连接。',
  },
  creditsLost: {
    en: 'The credit history is incomplete, so the balance was set to zero.',
    fr: 'L’historique des crédits est incomplet : le solde a été remis à zéro.',
    es: 'El historial de créditos está incompleto, así que el saldo se ha puesto a cero.',
    ko: '크레딧 내역이 불완전하여 잔액을 0으로 설정했습니다.',
    zh: '点数记录不完整，余额已归零。',
  },
  showFile: {
    en: 'Show the damaged file',
    fr: 'Afficher le fichier endommagé',
    es: 'Mostrar el archivo dañado',
    ko: '손상된 파일 보기',
    zh: '显示损坏的文件',
  },
} satisfies Catalogue
