package dev.sinter.engine.function.csv;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.document.AtomTexts;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.Optional;

/** Writes a struct as a record. The arguments are those of {@link AtomTexts}. */
record WriteCsv(CsvDialect dialect) implements Lowering {
    @Override
    public String label() {
        return "to_csv";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        return AtomTexts.written(scope, call).map(code, DataType.STRING, struct -> {
            Expr line = code.state().object(CsvLine.class, "line", environment -> new CsvLine(dialect));
            CellWriter cells = new CellWriter(
                    code, line, new AtomTexts(scope, call), dialect.options().text("nullValue"));
            code.run(line, "clear");
            for (int i = 0; i < ((StructType) struct.type()).size(); i++) {
                Value field = AtomTexts.field(struct, i);
                code.when(Exprs.not(field.isNull()), () -> cells.write(field));
                code.run(line, "endCell", field.isNull());
            }
            Value record = Value.of(code, DataType.STRING, Exprs.invoke(line, "finish"));
            return record.withNull(
                    code.let("isNull", Exprs.equal(Exprs.invoke(record.code(), "length"), Exprs.constant(0))));
        });
    }

    /** Writes a nested value much as a cast does, but a null within it as nothing, or as the option {@code nullValue}. */
    private record CellWriter(Code code, Expr line, AtomTexts texts, Optional<String> nullValue) {
        void write(Value value) {
            if (value.type() instanceof StructType struct) {
                append("{");
                for (int i = 0; i < struct.size(); i++) {
                    append(i == 0 ? "" : ",");
                    writePart(AtomTexts.field(value, i), texts.fixed(i == 0 ? "" : " "));
                }
                append("}");
            } else if (value.type() instanceof ArrayType) {
                append("[");
                value.elements().forEach(code, (element, index, exit) -> {
                    code.run(line, "append", unlessFirst(index, ","));
                    writePart(AtomTexts.part(value, Need.ELEMENTS, element), unlessFirst(index, " "));
                });
                append("]");
            } else if (value.type() instanceof MapType) {
                append("{");
                value.keys().forEach(code, (key, index, exit) -> {
                    code.run(line, "append", unlessFirst(index, ", "));
                    write(AtomTexts.part(value, Need.KEYS, key));
                    append(" ->");
                    writePart(AtomTexts.part(value, Need.VALUES, value.values().get(index)), texts.fixed(" "));
                });
                append("}");
            } else {
                code.run(line, "append", texts.of(value));
            }
        }

        private void writePart(Value part, Expr beforeValue) {
            code.when(part.isNull(), () -> nullValue.ifPresent(text -> append(" " + text)), () -> {
                code.run(line, "append", beforeValue);
                write(part);
            });
        }

        private Expr unlessFirst(Expr index, String text) {
            return Exprs.choose(Exprs.equal(index, Exprs.constant(0)), texts.fixed(""), texts.fixed(text));
        }

        private void append(String text) {
            code.run(line, "append", texts.fixed(text));
        }
    }
}
