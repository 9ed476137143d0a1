/** Apart from the code that reads archives, which is not loaded to start the app. */
export const isAnArchive = (file: string): boolean => /\.(heist|zip)$/i.test(file);
