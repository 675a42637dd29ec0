/** How macOS and Windows know the app. With another one, they would take an update for a different app. */
export const APP_ID = 'app.scenaloom.desktop'
