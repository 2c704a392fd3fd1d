/** Reads and writes JSON. The engine converts the values, by the rules of {@code from_json} and {@code to_json}. */
package dev.sinter.format.text.json;
