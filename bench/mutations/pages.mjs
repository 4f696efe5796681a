// The pages that are edited: of moderate height, so that hundreds of edits take minutes.
export const PAGES = {
  'python-docs': [
    '/index.html',
    '/download.html',
    '/tutorial/appetite.html',
    '/library/bisect.html',
    '/library/colorsys.html',
    '/library/fnmatch.html',
    '/library/getpass.html',
    '/library/tkinter.messagebox.html',
    '/c-api/bool.html',
  ],
  'debian-reference-ja': ['/apa.ja.html', '/pr01.ja.html'],
  'sb-admin-2': [
    '/index.html',
    '/buttons.html',
    '/cards.html',
    '/tables.html',
    '/login.html',
    '/register.html',
    '/utilities-other.html',
    '/utilities-color.html',
    '/utilities-border.html',
  ],
};
