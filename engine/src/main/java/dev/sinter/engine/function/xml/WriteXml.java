package dev.sinter.engine.function.xml;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.document.AtomTexts;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a struct as a document. The arguments are those of {@link AtomTexts}. */
record WriteXml(XmlOptions options) implements Lowering {
    @Override
    public String label() {
        return "to_xml";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        return AtomTexts.written(scope, call).map(code, DataType.STRING, struct -> {
            Expr writer = code.state().object(XmlWriter.class, "xml", environment -> new XmlWriter(options));
            AtomTexts texts = new AtomTexts(scope, call);
            code.at(call.position());
            code.run(writer, "clear");
            new Emitter(code, writer, texts, options)
                    .element(texts.fixed(options.all().text("rowTag", "ROW")), struct);
            return Value.of(code, DataType.STRING, Exprs.invoke(writer, "finish"));
        });
    }

    private record Emitter(Code code, Expr writer, AtomTexts texts, XmlOptions options) {
        /** Writes a value as one element. A null is left out, unless the option {@code nullValue} gives it a text. */
        void element(Expr name, Value value) {
            code.when(value.isNull(), () -> nullElement(name), () -> {
                code.run(writer, "start", name);
                content(value);
                code.run(writer, "end");
            });
        }

        private void nullElement(Expr name) {
            if (options.nullValue() != null) {
                code.run(writer, "start", name);
                code.run(writer, "text", texts.fixed(options.nullValue()));
                code.run(writer, "end");
            }
        }

        private void content(Value value) {
            if (value.type() instanceof StructType struct) {
                XmlWriter names = new XmlWriter(options);
                Map<Boolean, List<Integer>> fields = IntStream.range(0, struct.size())
                        .boxed()
                        .collect(Collectors.partitioningBy(
                                i -> names.isAttribute(Slice.of(struct.field(i).name()))));
                fields.getOrDefault(true, List.of())
                        .forEach(i -> attribute(texts.fixed(struct.field(i).name()), AtomTexts.field(value, i)));
                fields.getOrDefault(false, List.of())
                        .forEach(i -> field(texts.fixed(struct.field(i).name()), AtomTexts.field(value, i)));
            } else if (value.type() instanceof MapType) {
                entries(value, true, this::attribute);
                entries(value, false, this::field);
            } else if (value.type() instanceof ArrayType) {
                field(texts.fixed(options.all().text("arrayElementName", "item")), value.present());
            } else {
                code.run(writer, "text", texts.of(value));
            }
        }

        private void entries(Value map, boolean attributes, BiConsumer<Expr, Value> write) {
            map.keys().forEach(code, (key, index, exit) -> {
                Expr name = texts.of(AtomTexts.part(map, Need.KEYS, key));
                Expr isAttribute = code.let("isAttribute", Exprs.invoke(writer, "isAttribute", name));
                code.when(
                        attributes ? isAttribute : Exprs.not(isAttribute),
                        () -> write.accept(
                                name,
                                AtomTexts.part(map, Need.VALUES, map.values().get(index))));
            });
        }

        /** An array is written as its field, once for each element. */
        private void field(Expr name, Value value) {
            if (value.type() instanceof ArrayType) {
                code.when(
                        value.isNull(),
                        () -> nullElement(name),
                        () -> value.elements()
                                .forEach(
                                        code,
                                        (element, index, exit) ->
                                                element(name, AtomTexts.part(value, Need.ELEMENTS, element))));
            } else {
                element(name, value);
            }
        }

        private void attribute(Expr name, Value value) {
            code.when(
                    value.isNull(),
                    () -> {
                        if (options.nullValue() != null) {
                            code.run(writer, "attribute", name, texts.fixed(options.nullValue()));
                        }
                    },
                    () -> {
                        if (Types.isNested(value.type())) {
                            code.raise(texts.call().position(), Exprs.call(XmlWriter.class, "misplaced", name));
                        } else {
                            code.run(writer, "attribute", name, texts.of(value));
                        }
                    });
        }
    }
}
