package dev.sinter.engine.external;

import static dev.sinter.engine.emit.Exprs.call;
import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.convert;
import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.FieldNames;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Builds values as {@code Row.toMap} gives them. Each part is asked for once, so lazy values are built in place. */
public final class ObjectWriter {
    private final Code code;
    private final Expr boxing;

    public ObjectWriter(Code code) {
        this.code = code;
        this.boxing = code.state().lookUp(Boxing.KEY, "boxing");
    }

    /** Returns whether all the structs in a type can be maps, which hold no name twice. */
    public static boolean canWrite(DataType type) {
        return !Types.contains(
                type,
                part -> part instanceof StructType struct
                        && new HashSet<>(FieldNames.of(struct)).size() < struct.size());
    }

    /** Returns a {@link FieldMap} of the values that {@code fill} hands, with their positions, to what it is given. */
    public Expr struct(StructType type, Consumer<BiConsumer<Expr, Value>> fill) {
        Expr values = code.let("values", invoke(boxing, "newArray", constant(type.size())));
        fill.accept((position, value) -> put(values, position, value));
        return call(
                FieldMap.class, "of", code.state().constant(FieldMap.Names.class, new FieldMap.Names(type)), values);
    }

    private Expr struct(Value value) {
        StructType type = (StructType) value.type();
        return struct(
                type, put -> IntStream.range(0, type.size()).forEach(i -> put.accept(constant(i), value.field(i))));
    }

    private Expr all(Elements elements) {
        Expr values = code.let("values", invoke(boxing, "newArray", elements.length()));
        elements.unroll(code, (element, index) -> put(values, index, element));
        return values;
    }

    private void put(Expr values, Expr index, Value value) {
        if (!Types.isVoid(value.type())) {
            code.when(Exprs.not(value.isNull()), () -> code.store(values, index, present(value.present())));
        }
    }

    private Expr present(Value value) {
        Expr text = value.javaText();
        return switch (value.type().kind()) {
            case BOOLEAN -> call(Boolean.class, "valueOf", value.code());
            case TINYINT -> call(Byte.class, "valueOf", convert(value.code(), byte.class));
            case SMALLINT -> call(Short.class, "valueOf", convert(value.code(), short.class));
            case INT -> call(Integer.class, "valueOf", value.code());
            case BIGINT -> call(Long.class, "valueOf", value.code());
            case FLOAT -> call(Float.class, "valueOf", value.code());
            case DOUBLE -> call(Double.class, "valueOf", value.code());
            case STRING -> text != null ? call(Unboxing.class, "toText", text) : invoke(boxing, "text", value.code());
            case DATE -> call(LocalDate.class, "ofEpochDay", convert(value.code(), long.class));
            case TIMESTAMP -> call(Boxing.class, "instant", value.code());
            case ARRAY -> call(Boxing.class, "list", all(value.elements()));
            case MAP -> invoke(boxing, "map", all(value.keys()), all(value.values()));
            case STRUCT -> struct(value);
            default -> throughRow(value);
        };
    }

    /** The rarer types are converted where rows convert them. */
    private Expr throughRow(Value value) {
        StructType row = StructType.of(StructField.of("value", value.type()));
        return invoke(
                boxing,
                "onlyField",
                ValueWriter.toRow(code, List.of(value)),
                code.state().constant(StructType.class, row));
    }
}
