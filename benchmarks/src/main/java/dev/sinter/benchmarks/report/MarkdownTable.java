package dev.sinter.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A table whose first column holds names, and the others figures. */
public final class MarkdownTable {
    private final List<String> lines = new ArrayList<>();

    public MarkdownTable(String... headings) {
        add(headings);
        lines.add("| --- |" + " ---: |".repeat(headings.length - 1));
    }

    public void add(String... cells) {
        lines.add("| " + String.join(" | ", cells) + " |");
    }

    /** Returns a figure with one decimal if it is below 100, and two if it is below 1. */
    public static String figure(double value) {
        return String.format(Locale.ROOT, value < 1 ? "%.2f" : value < 100 ? "%.1f" : "%,.0f", value);
    }

    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Returns a time, and how many times as long Spark took. */
    public static String besideSpark(double time, double sparkTime) {
        return figure(time) + " (" + figure(sparkTime / time) + "x)";
    }

    @Override
    public String toString() {
        return String.join("\n", lines);
    }
}
