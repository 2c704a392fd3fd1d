package dev.sinter.engine.session.run;

import dev.sinter.OperatorStatistics;
import dev.sinter.engine.plan.PlanText;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** The figures of an operator, and of those beneath it, once a run has ended. */
public record Profile(
        String description,
        long estimatedRows,
        long rows,
        Duration time,
        long peakMemory,
        long bytesRead,
        long bytesSpilled,
        List<OperatorStatistics> inputs)
        implements OperatorStatistics {
    private static final String COLUMNS = "%13s %13s %11s %9s %9s  ";
    private static final List<String> UNITS = List.of("B", "kB", "MB", "GB", "TB");

    @Override
    public String toString() {
        return String.format(Locale.ROOT, COLUMNS, "rows", "estimated", "time", "memory", "read") + "operator\n"
                + PlanText.<OperatorStatistics>tree(
                        this, Profile::figures, Profile::describe, OperatorStatistics::inputs);
    }

    private static String figures(OperatorStatistics operator) {
        return String.format(
                Locale.ROOT,
                COLUMNS,
                count(operator.rows()),
                count(operator.estimatedRows()),
                String.format(Locale.ROOT, "%,.1f ms", (double) operator.time().toNanos() / 1e6),
                bytes(operator.peakMemory()),
                bytes(operator.bytesRead()));
    }

    private static String describe(OperatorStatistics operator) {
        return operator.description()
                + (operator.bytesSpilled() == 0 ? "" : "  (spilled " + bytes(operator.bytesSpilled()) + ")");
    }

    public static String count(long rows) {
        return String.format(Locale.ROOT, "%,d", rows);
    }

    private static String bytes(long bytes) {
        if (bytes == 0) {
            return "";
        }
        int unit = Math.min(UNITS.size() - 1, (int) (Math.log10((double) bytes) / 3));
        return String.format(
                Locale.ROOT, unit == 0 ? "%.0f %s" : "%.1f %s", (double) bytes / Math.pow(1000, unit), UNITS.get(unit));
    }
}
