/** What the formats of text share: codecs, encodings, records and splits. */
package dev.sinter.format.text.io;
