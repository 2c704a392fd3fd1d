package dev.sinter.functions.sketches;

import dev.sinter.functions.sketches.shaded.tuple.Summary;
import dev.sinter.functions.sketches.shaded.tuple.SummaryDeserializer;
import dev.sinter.functions.sketches.shaded.tuple.SummarySetOperations;
import dev.sinter.functions.sketches.shaded.tuple.adouble.DoubleSummary;
import dev.sinter.functions.sketches.shaded.tuple.adouble.DoubleSummaryDeserializer;
import dev.sinter.functions.sketches.shaded.tuple.adouble.DoubleSummaryFactory;
import dev.sinter.functions.sketches.shaded.tuple.adouble.DoubleSummarySetOperations;
import dev.sinter.functions.sketches.shaded.tuple.aninteger.IntegerSummary;
import dev.sinter.functions.sketches.shaded.tuple.aninteger.IntegerSummaryDeserializer;
import dev.sinter.functions.sketches.shaded.tuple.aninteger.IntegerSummaryFactory;
import dev.sinter.functions.sketches.shaded.tuple.aninteger.IntegerSummarySetOperations;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** One type of summary in Tuple sketches, for which the library has classes of its own. */
interface Summaries<S extends Summary> {
    /** Returns what the names of its functions end with. */
    String suffix();

    DataType type();

    DataType totalType();

    SummaryDeserializer<S> deserializer();

    SummarySetOperations<S> operations(SummaryMode mode);

    Updater<S> newUpdater(int lgEntries, SummaryMode mode);

    /** Returns the summary that the keys of a Theta sketch get. */
    S identity(SummaryMode mode);

    /** Combines the summaries of all keys. That of none is 0. */
    Number total(List<S> summaries, SummaryMode mode);

    /** Summaries that are doubles. */
    final class OfDouble implements Summaries<DoubleSummary> {
        @Override
        public String suffix() {
            return "double";
        }

        @Override
        public DataType type() {
            return DataType.DOUBLE;
        }

        @Override
        public DataType totalType() {
            return DataType.DOUBLE;
        }

        @Override
        public SummaryDeserializer<DoubleSummary> deserializer() {
            return new DoubleSummaryDeserializer();
        }

        @Override
        public SummarySetOperations<DoubleSummary> operations(SummaryMode mode) {
            return new DoubleSummarySetOperations(modeOf(mode), modeOf(mode));
        }

        @Override
        public Updater<DoubleSummary> newUpdater(int lgEntries, SummaryMode mode) {
            return Updater.of(new DoubleSummaryFactory(modeOf(mode)), lgEntries, row -> row.getDouble(1));
        }

        @Override
        public DoubleSummary identity(SummaryMode mode) {
            return new DoubleSummary(modeOf(mode));
        }

        @Override
        public Number total(List<DoubleSummary> summaries, SummaryMode mode) {
            DoubleStream values = summaries.stream().mapToDouble(DoubleSummary::getValue);
            return switch (mode) {
                case SUM -> values.reduce(0, Double::sum);
                case MIN -> values.min().orElse(0);
                case MAX -> values.max().orElse(0);
                case ALWAYSONE -> (double) summaries.size();
            };
        }

        private static DoubleSummary.Mode modeOf(SummaryMode mode) {
            return switch (mode) {
                case SUM -> DoubleSummary.Mode.Sum;
                case MIN -> DoubleSummary.Mode.Min;
                case MAX -> DoubleSummary.Mode.Max;
                case ALWAYSONE -> DoubleSummary.Mode.AlwaysOne;
            };
        }
    }

    /** Summaries that are ints. */
    final class OfInteger implements Summaries<IntegerSummary> {
        @Override
        public String suffix() {
            return "integer";
        }

        @Override
        public DataType type() {
            return DataType.INT;
        }

        @Override
        public DataType totalType() {
            return DataType.BIGINT;
        }

        @Override
        public SummaryDeserializer<IntegerSummary> deserializer() {
            return new IntegerSummaryDeserializer();
        }

        @Override
        public SummarySetOperations<IntegerSummary> operations(SummaryMode mode) {
            return new IntegerSummarySetOperations(modeOf(mode), modeOf(mode));
        }

        @Override
        public Updater<IntegerSummary> newUpdater(int lgEntries, SummaryMode mode) {
            return Updater.of(new IntegerSummaryFactory(modeOf(mode)), lgEntries, row -> row.getInt(1));
        }

        @Override
        public IntegerSummary identity(SummaryMode mode) {
            return new IntegerSummary(modeOf(mode));
        }

        @Override
        public Number total(List<IntegerSummary> summaries, SummaryMode mode) {
            LongStream values = summaries.stream().mapToLong(IntegerSummary::getValue);
            return switch (mode) {
                case SUM -> values.reduce(0, Long::sum);
                case MIN -> values.min().orElse(0);
                case MAX -> values.max().orElse(0);
                case ALWAYSONE -> (long) summaries.size();
            };
        }

        private static IntegerSummary.Mode modeOf(SummaryMode mode) {
            return switch (mode) {
                case SUM -> IntegerSummary.Mode.Sum;
                case MIN -> IntegerSummary.Mode.Min;
                case MAX -> IntegerSummary.Mode.Max;
                case ALWAYSONE -> IntegerSummary.Mode.AlwaysOne;
            };
        }
    }
}
