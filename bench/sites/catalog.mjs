// Real sites written by others, and the packages that carry them.

/** `folder` is the document root inside the unpacked packages. */
export const CATALOG = {
  'python-docs': {
    debian: ['python3.11-doc', 'libjs-jquery', 'libjs-underscore'],
    folder: 'usr/share/doc/python3.11/html',
  },
  'debian-reference-ja': {
    debian: ['debian-reference-ja', 'debian-reference-common'],
    folder: 'usr/share/debian-reference',
  },
  'sb-admin-2': { npm: 'startbootstrap-sb-admin-2@4.1.4', folder: 'package' },
};
