package dev.sinter.engine.function.cast;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Writes an array, a map or a struct as text. The arguments are the value and, for each of its {@linkplain Types#parts
 * parts}, a lambda that gives the part's text.
 *
 * @param prefixes what is written before each part
 * @param omitsNullFields whether a struct's null field is left out, and not written as {@code null}
 */
public record NestedText(Punctuation punctuation, List<String> prefixes, boolean omitsNullFields) implements Lowering {
    /** What is written around and between the items, and what is written if there are none. */
    public record Punctuation(String open, String separator, String close, String empty) {
        public Punctuation(String open, String separator, String close) {
            this(open, separator, close, open + close);
        }
    }

    /** An operation on one argument that can write its text straight behind another. */
    public interface Appending extends Lowering.Strict {
        void append(Code code, Value argument, Expr text);

        @Override
        default Value apply(Code code, Call call, List<Value> arguments) {
            Expr text = code.state().slice();
            code.at(call.position());
            code.run(text, "clear");
            append(code, arguments.get(0), text);
            return Value.of(code, DataType.STRING, text);
        }
    }

    /** Returns the text of a value, where {@code textOf} gives that of each part, by its number. */
    public Term of(Binder binder, Term value, BiFunction<Integer, Term, Term> textOf) {
        List<Term> arguments = new ArrayList<>(List.of(value));
        for (DataType type : Types.parts(value.type())) {
            int part = arguments.size() - 1;
            arguments.add(binder.lambda(List.of(type), variables -> textOf.apply(part, variables.get(0))));
        }
        return new Call(this, DataType.STRING, arguments, Call.NOWHERE);
    }

    /** Returns the text that a cast gives, where {@code textOf} gives that of each part. */
    static Term asCast(Binder binder, Term value, UnaryOperator<Term> textOf) {
        DataType type = value.type();
        Punctuation punctuation =
                type instanceof ArrayType ? new Punctuation("[", ", ", "]") : new Punctuation("{", ", ", "}");
        List<String> prefixes = type instanceof MapType
                ? List.of("", " -> ")
                : Collections.nCopies(Types.parts(type).size(), "");
        return new NestedText(punctuation, prefixes, false).of(binder, value, (index, part) -> textOf.apply(part));
    }

    @Override
    public String label() {
        return "text";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        return scope.stream(call.argument(0))
                .map(scope.code(), DataType.STRING, value -> new Writer(scope, call).write(value));
    }

    private final class Writer {
        private final Scope scope;
        private final Code code;
        private final Call call;
        private final Expr text;

        Writer(Scope scope, Call call) {
            this.scope = scope;
            this.code = scope.code();
            this.call = call;
            this.text = code.state().slice();
        }

        Value write(Value value) {
            code.run(text, "clear");
            if (value.type() instanceof StructType struct) {
                for (int i = 0; i < struct.size(); i++) {
                    writeField(i, value.field(i));
                }
            } else if (value.type() instanceof ArrayType) {
                value.elements().forEach(code, (element, index, exit) -> {
                    startItem(Need.ELEMENTS);
                    writePart(Need.ELEMENTS, element);
                });
            } else {
                value.keys().forEach(code, (key, index, exit) -> {
                    startItem(Need.KEYS);
                    writePart(Need.KEYS, key);
                    code.run(text, "append", constant(prefixes.get(Need.VALUES)));
                    writePart(Need.VALUES, value.values().get(index));
                });
            }
            appendEither(punctuation.empty(), punctuation.close());
            return Value.of(code, DataType.STRING, text);
        }

        private void writeField(int index, Value field) {
            code.when(omitsNullFields ? Exprs.not(field.isNull()) : Exprs.TRUE, () -> {
                startItem(index);
                writePart(index, omitsNullFields ? field.present() : field);
            });
        }

        private void writePart(int part, Value value) {
            Lambda textOf = call.lambda(part + 1);
            if (textOf.body() instanceof Call last && last.operation() instanceof Appending appending) {
                Value argument = scope.apply(textOf.withBody(last.argument(0)), value);
                writeUnlessNull(argument, () -> appending.append(code, argument.present(), text));
            } else {
                Value written = scope.apply(textOf, value);
                writeUnlessNull(written, () -> code.run(text, "append", written.code()));
            }
        }

        private void writeUnlessNull(Value value, Runnable write) {
            code.when(value.isNull(), () -> code.run(text, "append", constant("null")), write);
        }

        private void startItem(int part) {
            appendEither(punctuation.open() + prefixes.get(part), punctuation.separator() + prefixes.get(part));
        }

        private void appendEither(String atStart, String later) {
            Expr isEmpty = Exprs.equal(Exprs.invoke(text, "length"), Exprs.constant(0));
            Slice first = Slice.of(atStart);
            Slice other = Slice.of(later);
            if (Math.max(first.length(), other.length()) > Long.BYTES) {
                code.run(text, "append", Exprs.choose(isEmpty, constant(atStart), constant(later)));
                return;
            }
            code.run(
                    text,
                    "appendBytes",
                    Exprs.choose(isEmpty, Exprs.constant(first.wordAt(0)), Exprs.constant(other.wordAt(0))),
                    Exprs.choose(isEmpty, Exprs.constant(first.length()), Exprs.constant(other.length())));
        }

        private Expr constant(String fixed) {
            return code.state().constant(Slice.class, Slice.of(fixed));
        }
    }
}
