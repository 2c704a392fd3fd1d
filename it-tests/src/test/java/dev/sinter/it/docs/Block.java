package dev.sinter.it.docs;

import java.util.Optional;

/**
 * A fenced block of a page.
 *
 * @param line the line of its opening fence, from 1
 * @param source the file that it is an excerpt of, if its fence says {@code from=PATH}
 * @param output the block that follows it with no line between, which shows what it prints
 */
record Block(int line, String language, Optional<String> source, String text, Optional<String> output) {}
