package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.physical.GenerateExec;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Lowers a generator to an inner loop over the collection where it lies. */
final class GenerateLowering {
    private final GenerateExec generate;
    private final Scope scope;
    private final Code code;
    private final Consumer<Scope> above;

    private GenerateLowering(GenerateExec generate, Scope scope, Consumer<Scope> above) {
        this.generate = generate;
        this.scope = scope.sharing(List.of(generate.collection()));
        this.code = scope.code();
        this.above = above;
    }

    static void emit(GenerateExec generate, Scope scope, Consumer<Scope> above) {
        GenerateLowering lowering = new GenerateLowering(generate, scope, above);
        if (generate.generator().outer() || generate.collection().type() instanceof MapType) {
            lowering.byIndex();
        } else {
            lowering.scope.forEach(generate.collection(), (element, index, exit) -> {
                Value settled = element.settle(lowering.code);
                lowering.emitRow(index, Exprs.FALSE, part -> settled);
            });
        }
    }

    /** An outer generator goes round once for an empty collection, so that the code above is not emitted twice. */
    private void byIndex() {
        Value collection = scope.stream(generate.collection());
        Local length = code.variable("length", Exprs.constant(0));
        code.when(
                Exprs.not(collection.isNull()),
                () -> code.assign(length, collection.elements().length()));
        boolean outer = generate.generator().outer();
        Expr empty = outer ? code.let("empty", Exprs.equal(length, Exprs.constant(0))) : Exprs.FALSE;
        List<DataType> types = Types.parts(collection.type());
        code.repeat(Exprs.choose(empty, Exprs.constant(1), length), (index, exit) -> {
            List<Value> parts = new ArrayList<>();
            for (DataType type : types) {
                boolean values = parts.size() == Need.VALUES;
                parts.add(Value.unless(
                        code,
                        Exprs.isTrue(collection.isNull()) ? Exprs.TRUE : empty,
                        type,
                        () -> (values ? collection.values() : collection.elements())
                                .get(index)
                                .settle(code)));
            }
            emitRow(index, empty, parts::get);
        });
    }

    private void emitRow(Expr index, Expr empty, IntFunction<Value> parts) {

        List<Column> columns = generate.generator().elementColumns(generate.defined());
        Scope row = scope.bindOnDemand(
                columns,
                generate.generator().inline()
                        ? i -> parts.apply(0).map(code, columns.get(i).type(), struct -> struct.field(i))
                        : parts);
        if (generate.generator().withPosition()) {
            row = row.bind(
                    generate.defined().subList(0, 1),
                    only -> Value.of(code, DataType.INT, index).withNull(empty));
        }
        above.accept(row);
    }
}
