/** What the inference of types has in common for CSV and JSON. */
package dev.sinter.format.text.infer;
