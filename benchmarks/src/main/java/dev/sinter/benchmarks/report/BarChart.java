package dev.sinter.benchmarks.report;

import dev.sinter.benchmarks.report.Figures.Timing;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** Draws steady times as SVG: a group of bars for each query, on a logarithmic axis. */
public final class BarChart {
    private static final int WIDTH = 860;
    private static final int LEFT = 120;
    private static final int RIGHT = 60;
    private static final int TOP = 84;
    private static final int BOTTOM = 28;
    private static final int BAR = 13;
    private static final int GAP = 11;
    private static final int LEGEND_ENTRY = 120;
    private static final List<String> COLOURS = List.of("#a0a7b0", "#1f6fc5", "#e58a1f", "#2f9e6e", "#8a5cc2");

    private final Figures figures;
    private final List<String> engines;
    private final int lowestPower;
    private final int highestPower;
    private final StringBuilder svg = new StringBuilder();

    private BarChart(Figures figures) {
        this.figures = figures;
        engines = figures.engines();
        DoubleSummaryStatistics times =
                figures.timings().stream().mapToDouble(Timing::steadyMillis).summaryStatistics();
        lowestPower = (int) Math.floor(Math.log10(times.getMin() / 1.5)); // The shortest bar must still show.
        highestPower = (int) Math.ceil(Math.log10(times.getMax()));
    }

    public static String of(Figures figures) {
        return new BarChart(figures).draw();
    }

    private String draw() {
        List<String> queries = figures.queries();
        int groupHeight = engines.size() * BAR + GAP;
        int height = TOP + queries.size() * groupHeight + BOTTOM;
        svg.append(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s' font-family='Helvetica, Arial, sans-serif'>\n"
                        .formatted(WIDTH, height));
        box(0, 0, WIDTH, height, "white");
        text(
                LEFT,
                26,
                15,
                "start",
                "Steady time of each query, and the gain over Spark (log scale; shorter is faster)");
        drawLegend();
        drawAxis(height - BOTTOM);
        for (int i = 0; i < queries.size(); i++) {
            drawGroup(queries.get(i), TOP + i * groupHeight);
        }
        return svg.append("</svg>\n").toString();
    }

    private void drawLegend() {
        for (int i = 0; i < engines.size(); i++) {
            box(LEFT + i * LEGEND_ENTRY, 39, 12, 12, colour(i));
            text(LEFT + i * LEGEND_ENTRY + 17, 49, 12, "start", engines.get(i));
        }
    }

    private void drawAxis(int bottom) {
        for (int power = lowestPower; power <= highestPower; power++) {
            double millis = Math.pow(10, power);
            String label =
                    new DecimalFormat("#,##0.### ms", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(millis);
            box(x(millis), TOP - 6, 1, bottom - TOP + 6, "#dde1e6");
            text(x(millis), TOP - 11, 11, "middle", label);
            text(x(millis), bottom + 14, 11, "middle", label);
        }
    }

    private void drawGroup(String query, int top) {
        text(LEFT - 8, top + engines.size() * BAR / 2 + 4, 12, "end", query);
        for (int i = 0; i < engines.size(); i++) {
            Timing timing = figures.find(query, engines.get(i)).orElse(null);
            if (timing != null) {
                int end = x(timing.steadyMillis());
                box(LEFT, top + i * BAR, end - LEFT, BAR - 1, colour(i));
                text(
                        end + 5,
                        top + i * BAR + 10,
                        11,
                        "start",
                        figures.describe(query, timing.engine(), Timing::steadyMillis));
            }
        }
    }

    private int x(double millis) {
        double share = (Math.log10(millis) - lowestPower) / (highestPower - lowestPower);
        return LEFT + (int) Math.round(share * (WIDTH - LEFT - RIGHT));
    }

    private static String colour(int engine) {
        return COLOURS.get(engine % COLOURS.size());
    }

    private void box(int x, int y, int width, int height, String colour) {
        svg.append("<rect x='%s' y='%s' width='%s' height='%s' fill='%s'/>\n".formatted(x, y, width, height, colour));
    }

    private void text(int x, int y, int size, String anchor, String text) {
        String escaped = text.replace("&", "&amp;").replace("<", "&lt;");
        svg.append("<text x='%s' y='%s' font-size='%s' text-anchor='%s' fill='#24292f'>%s</text>\n"
                .formatted(x, y, size, anchor, escaped));
    }
}
