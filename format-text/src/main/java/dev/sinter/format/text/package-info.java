/** The providers of CSV, JSON and plain lines. */
package dev.sinter.format.text;
