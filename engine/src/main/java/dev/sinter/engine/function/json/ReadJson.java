package dev.sinter.engine.function.json;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.json.JsonOptions.Flag;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Set;

/** Reads a JSON text, and gives a view of the {@link Nodes} that its reader made of it. */
record ReadJson(String label, Reading reading) implements Lowering {
    /** What is read from a text. Those that are equal read the same. */
    interface Reading {
        JsonReader newReader();

        /** Returns the liberties that the text may take. */
        default Set<Flag> dialect() {
            return Set.of(Flag.SINGLE_QUOTES, Flag.CONTROL_CHARACTERS);
        }

        default boolean canFail() {
            return false;
        }
    }

    @Override
    public boolean canFail() {
        return reading.canFail();
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Set<Flag> dialect = reading.dialect();
        // Jackson's buffers and tables are large, so all the calls of a statement share them.
        Expr jackson = code.state()
                .once(
                        List.of(Jackson.class, dialect),
                        () -> code.state().object(Jackson.class, "jackson", environment -> new Jackson(dialect)));
        Expr reader = code.state().object(JsonReader.class, "json", environment -> reading.newReader());
        return scope.evaluate(call.argument(0)).map(code, call.type(), json -> {
            for (int i = 1; i < call.arguments().size(); i++) {
                Value argument = scope.evaluate(call.argument(i));
                code.run(reader, "pass", Exprs.constant(i - 1), argument.isNull(), argument.code());
            }
            code.at(call.position());
            Expr root = code.let("node", Exprs.invoke(reader, "read", json.code(), jackson));
            return new View(code, code.let("nodes", Exprs.invoke(reader, "nodes"))).of(call.type(), root);
        });
    }

    /** The values of some nodes. */
    record View(Code code, Expr nodes) {
        Value of(DataType type, Expr node) {
            return Value.unless(code, Exprs.less(node, Exprs.constant(0)), type, () -> present(type, node));
        }

        Value present(DataType type, Expr node) {
            if (type instanceof StructType struct) {
                return Value.struct(type, field -> child(struct.field(field).type(), node, Exprs.constant(field)));
            }
            if (!Types.isNested(type)) {
                return Types.isVoid(type)
                        ? Value.nullOf(type)
                        : Value.of(code, type, carrier(Types.carrier(type), node));
            }
            List<DataType> parts = Types.parts(type);
            Expr length = code.let(
                    "length", Exprs.binary(carrier(int.class, node), Operator.DIVIDE, Exprs.constant(parts.size())));
            return type instanceof ArrayType
                    ? Value.array(elements(parts, Need.ELEMENTS, node, length))
                    : Value.map(elements(parts, Need.KEYS, node, length), elements(parts, Need.VALUES, node, length));
        }

        private Elements elements(List<DataType> parts, int part, Expr node, Expr length) {
            DataType type = parts.get(part);
            return Elements.of(
                    type, length, index -> child(type, node, Exprs.add(Exprs.multiply(index, parts.size()), part)));
        }

        private Value child(DataType type, Expr node, Expr index) {
            return of(type, code.let("node", Exprs.invoke(nodes, "child", node, index)));
        }

        private Expr carrier(Class<?> carrier, Expr node) {
            if (carrier == Slice.class) {
                return Exprs.invoke(nodes, "bytes", node, code.state().slice());
            }
            if (carrier == Int128.class) {
                return Exprs.invoke(nodes, "wide", node, code.state().wide());
            }
            Expr word = Exprs.invoke(nodes, "word", node);
            if (carrier == boolean.class) {
                return Exprs.notEqual(word, Exprs.constant(0L));
            }
            boolean floating = carrier == float.class || carrier == double.class;
            return Exprs.convert(floating ? Exprs.call(Double.class, "longBitsToDouble", word) : word, carrier);
        }
    }
}
