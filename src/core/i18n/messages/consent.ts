import type { Catalogue } from '../message'

/** Connecting an app by its URL: the page in the browser, and the dialog in the window. */
export const consentMessages = {
  pageTitle: {
    en: 'Continue in Scenaloom',
    fr: 'Continuez dans Scenaloom',
    es: 'Continúa en Scenaloom',
    ko: 'Scenaloom에서 계속하세요',
    zh: '请在 Scenaloom 中继续',
  },
  pageText: {
    en: 'Scenaloom’s window is asking whether to connect “{app}”. Check that it shows this code, and answer there.',
    fr: 'La fenêtre de Scenaloom vous demande s’il faut connecter « {app} ». Vérifiez qu’elle affiche ce code et répondez-y.',
    es: 'La ventana de Scenaloom pregunta si quieres conectar «{app}». Comprueba que muestra este código y responde allí.',
    ko: 'Scenaloom 창에서 ‘{app}’ 앱을 연결할지 묻고 있습니다. 이 코드가 표시되는지 확인하고 그 창에서 답하세요.',
    zh: 'Scenaloom 窗口正在询问是否连接“{app}”。请确认窗口中显示的是此验证码，并在那里作答。',
  },
  noWindowTitle: {
    en: 'Open Scenaloom first',
    fr: 'Ouvrez d’abord Scenaloom',
    es: 'Abre Scenaloom primero',
    ko: '먼저 Scenaloom을 여세요',
    zh: '请先打开 Scenaloom',
  },
  noWindowText: {
    en: 'An app can be connected only in Scenaloom’s window. Open it, then reload this page.',
    fr: 'Une application ne peut être connectée que dans la fenêtre de Scenaloom. Ouvrez-la, puis rechargez cette page.',
    es: 'Una aplicación solo se puede conectar desde la ventana de Scenaloom. Ábrela y vuelve a cargar esta página.',
    ko: '앱은 Scenaloom 창에서만 연결할 수 있습니다. 창을 연 다음 이 페이지를 새로 고치세요.',
    zh: '只能在 Scenaloom 窗口中连接应用。请打开窗口，然后刷新此页面。',
  },
  overTitle: {
    en: 'This request is over',
    fr: 'Cette demande a pris fin',
    es: 'Esta solicitud ha terminado',
    ko: '종료된 요청입니다',
    zh: '此请求已结束',
  },
  overText: {
    en: 'If your AI app is not connected yet, start again from there.',
    fr: 'Si votre application d’IA n’est pas encore connectée, recommencez depuis celle-ci.',
    es: 'Si tu aplicación de IA aún no está conectada, vuelve a empezar desde ella.',
    ko: 'AI 앱이 아직 연결되지 않았다면 그 앱에서 다시 시작하세요.',
    zh: '如果你的 AI 应用尚未连接，请回到该应用重新开始。',
  },
  unnamed: {
    en: 'Unnamed app',
    fr: 'Application sans nom',
    es: 'Aplicación sin nombre',
    ko: '이름 없는 앱',
    zh: '未命名应用',
  },
  title: {
    en: 'Connect this app?',
    fr: 'Connecter cette application ?',
    es: '¿Conectar esta aplicación?',
    ko: '이 앱을 연결할까요?',
    zh: '要连接此应用吗？',
  },
  unverified: { en: 'Unverified', fr: 'Non vérifiée', es: 'Sin verificar', ko: '확인되지 않음', zh: '未经验证' },
  ownName: {
    en: 'The app chose this name itself. Your answer goes to {destination}.',
    fr: 'L’application a choisi ce nom elle-même. Votre réponse sera envoyée à {destination}.',
    es: 'La propia aplicación eligió este nombre. Tu respuesta se enviará a {destination}.',
    ko: '앱이 스스로 밝힌 이름입니다. 응답을 받는 곳: {destination}',
    zh: '此名称由应用自行填写。你的答复将发送至 {destination}。',
  },
  codeMatches: {
    en: 'My browser shows this same code',
    fr: 'Mon navigateur affiche ce même code',
    es: 'Mi navegador muestra este mismo código',
    ko: '브라우저에도 같은 코드가 표시됩니다',
    zh: '我的浏览器显示了相同的验证码',
  },
  connect: { en: 'Connect', fr: 'Connecter', es: 'Conectar', ko: '연결', zh: '连接' },
} satisfies Catalogue
