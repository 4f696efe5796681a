/** One value of one part of an outcome. Names are stored in accepted files, so never rename a released one. */
export type Aspect = [name: string, value: string];
