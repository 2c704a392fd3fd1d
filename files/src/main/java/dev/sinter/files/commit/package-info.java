/** Writes under hidden names, and puts the whole result in place at the end. */
package dev.sinter.files.commit;
