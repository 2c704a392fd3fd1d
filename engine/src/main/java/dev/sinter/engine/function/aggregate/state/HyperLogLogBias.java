package dev.sinter.engine.function.aggregate.state;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What Heule, Nunkesser and Hall measured of HyperLogLog at one precision. Above 18 there is nothing to correct. */
public final class HyperLogLogBias {
    private static final int NEIGHBORS = 6;

    private final double threshold;
    private final double[] estimates;
    private final double[] biases;

    public HyperLogLogBias(int precision) {
        List<String> lines = readTables();
        this.threshold = Arrays.stream(table(lines, precision + " threshold "))
                .findFirst()
                .orElse(-1);
        this.estimates = table(lines, precision + " estimates ");
        this.biases = table(lines, precision + " biases ");
    }

    private static List<String> readTables() {
        try (InputStream tables = HyperLogLogBias.class.getResourceAsStream("hyperloglog-bias.txt")) {
            return new String(Objects.requireNonNull(tables).readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static double[] table(List<String> lines, String prefix) {
        return lines.stream()
                .filter(line -> line.startsWith(prefix))
                .flatMap(line -> Stream.of(line.substring(prefix.length()).split(" ")))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    /** Returns the count up to which linear counting is the better estimate. */
    double threshold() {
        return threshold;
    }

    /** Returns the mean bias of the measured estimates that are nearest to a raw one. */
    double at(double raw) {
        if (estimates.length == 0) {
            return 0;
        }
        int found = Arrays.binarySearch(estimates, raw);
        int from = Math.max(0, (found >= 0 ? found : ~found) - NEIGHBORS + 1);
        int to = Math.min(estimates.length, from + NEIGHBORS);
        while (to < estimates.length && Math.abs(raw - estimates[to]) < Math.abs(raw - estimates[from])) {
            from++;
            to++;
        }
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += biases[i];
        }
        return sum / (to - from);
    }
}
