package dev.sinter.engine.evaluate;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.NOT_A_SINGLE_VALUE;

import dev.sinter.Evaluator;
import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.engine.external.FieldMap;
import dev.sinter.engine.external.RecordMaker;
import dev.sinter.engine.runtime.IdRanges;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The methods of an evaluator. A subclass says which {@link Evaluation} serves a call. */
public abstract class AbstractEvaluator implements Evaluator {
    private record Records(Class<?> type, @Nullable RecordMaker maker) {}

    final EvaluatorSetup setup;
    final IdRanges ids = new IdRanges();
    private final StructType schema;
    private final boolean givesOneAtom;

    /** How the last class of record that was asked for is made. Threads may race for this, as it is immutable. */
    private volatile @Nullable Records records;

    AbstractEvaluator(EvaluatorSetup setup) {
        this.setup = setup;
        this.schema = setup.transform().schema();
        this.givesOneAtom =
                schema.size() == 1 && !Types.isNested(schema.field(0).type());
    }

    /** Returns an evaluation that this thread has taken. */
    abstract Evaluation take();

    @Override
    public final List<Row> evaluate(Object input) {
        Evaluation evaluation = take();
        try {
            return evaluation.rows(input);
        } finally {
            evaluation.giveBack();
        }
    }

    @Override
    public final void forEachReusedRow(Object input, Consumer<? super Row> consumer) {
        Evaluation evaluation = take();
        try {
            evaluation.forEachRow(input, consumer);
        } finally {
            evaluation.giveBack();
        }
    }

    @Override
    public final boolean test(Object input) {
        if (setup.ofExpression()) {
            requireCondition();
        }
        Evaluation evaluation = take();
        try {
            return evaluation.test(input);
        } finally {
            evaluation.giveBack();
        }
    }

    private void requireCondition() {
        if (schema.size() != 1
                || !(schema.field(0).type().equals(DataType.BOOLEAN)
                        || Types.isVoid(schema.field(0).type()))) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "test needs one boolean, but the expression gives " + schema + ". Use value to get it.");
        }
    }

    @Override
    @SuppressWarnings("unchecked") // Each is a FieldMap.
    public final List<Map<String, @Nullable Object>> evaluateToMaps(Object input) {
        return setup.transform().canGiveMaps()
                ? (List<Map<String, @Nullable Object>>) (List<?>) maps(input)
                : evaluate(input).stream().map(Row::toMap).toList();
    }

    @Override
    @SuppressWarnings("unchecked") // Each has been replaced by a record of the type.
    public final <R extends Record> List<R> evaluateToRecords(Object input, Class<R> type) {
        RecordMaker maker = makerOf(type);
        if (maker == null) {
            return evaluate(input).stream().map(row -> row.toRecord(type)).toList();
        }
        List<Object> results = maps(input);
        for (int i = 0; i < results.size(); i++) {
            results.set(i, maker.make((FieldMap) results.get(i)));
        }
        return (List<R>) (List<?>) results;
    }

    private @Nullable RecordMaker makerOf(Class<?> type) {
        Records known = records;
        if (known == null || known.type != type) {
            known = new Records(type, setup.transform().canGiveMaps() ? RecordMaker.of(schema, type) : null);
            records = known;
        }
        return known.maker;
    }

    @Override
    public final @Nullable Object value(Object input) {
        List<?> rows = givesOneAtom ? maps(input) : evaluate(input);
        if (rows.size() != 1 || schema.size() != 1) {
            throw new SinterException(
                    NOT_A_SINGLE_VALUE,
                    "The statement gave " + rows.size() + " rows of " + schema.size()
                            + " columns. Use evaluate to get them.");
        }
        return rows.get(0) instanceof FieldMap map ? map.field(0) : ((Row) rows.get(0)).get(0);
    }

    private List<Object> maps(Object input) {
        Evaluation evaluation = take();
        try {
            return evaluation.maps(input);
        } finally {
            evaluation.giveBack();
        }
    }
}
