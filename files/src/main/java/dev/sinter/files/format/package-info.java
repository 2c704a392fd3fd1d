/** What a file format supplies, and what it is given to do so. */
package dev.sinter.files.format;
