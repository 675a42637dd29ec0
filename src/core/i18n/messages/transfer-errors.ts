import type { Catalogue } from '../message'

export const transferErrors = {
  cannotRead: {
    en: '“{name}” could not be read ({cause}).',
    fr: 'Impossible de lire « {name} » ({cause}).',
    es: 'No se ha podido leer «{name}» ({cause}).',
    ko: '‘{name}’ 파일을 읽을 수 없습니다({cause}).',
    zh: '无法读取“{name}”（{cause}）。',
  },
  cannotSave: {
    en: '“{name}” could not be saved ({cause}). Try another folder.',
    fr: 'Impossible d’enregistrer « {name} » ({cause}). Essayez un autre dossier.',
    es: 'No se ha podido guardar «{name}» ({cause}). Prueba con otra carpeta.',
    ko: '‘{name}’ 파일을 저장할 수 없습니다({cause}). 다른 폴더에 저장해 보세요.',
    zh: '无法保存“{name}”（{cause}）。请换一个文件夹再试。',
  },
  outOfMemory: {
    en: 'This file needs more memory than any manuscript should. It may be damaged.',
    fr: 'Ce fichier demande plus de mémoire qu’aucun manuscrit ne le devrait. Il est peut-être endommagé.',
    es: 'Este archivo necesita más memoria de la que requiere cualquier manuscrito. Puede que esté dañado.',
    ko: '이 파일은 원고치고는 지나치게 많은 메모리를 사용합니다. 파일이 손상되었을 수 있습니다.',
    zh: '此文件所需的内存远超正常稿件，可能已损坏。',
  },
} satisfies Catalogue
