/** The bytes of one file: reading them, the memory that this may take, and the errors that it ends in. */
package dev.sinter.files.io;
