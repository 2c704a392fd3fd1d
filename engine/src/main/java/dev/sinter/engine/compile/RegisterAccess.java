package dev.sinter.engine.compile;

import static dev.sinter.engine.emit.Exprs.binary;
import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.element;
import static dev.sinter.engine.vector.VectorProgram.BLOCK_ROWS;
import static dev.sinter.engine.vector.VectorProgram.VALUES;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.Words;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;

/** One block of a register of a {@code VectorProgram}, as generated code reaches it. */
record RegisterAccess(Code code, DataType type, Expr words, Expr nullsAt, Expr valuesAt) {
    static RegisterAccess of(Code code, DataType type, Expr words, Expr register, Expr block) {
        Expr first = type.equals(DataType.BOOLEAN) ? block : binary(block, Operator.MULTIPLY, constant(BLOCK_ROWS));
        return new RegisterAccess(
                code,
                type,
                words,
                code.let("nullsAt", Exprs.add(register, block)),
                code.let("valuesAt", Exprs.add(Exprs.add(register, VALUES), first)));
    }

    boolean isBoolean() {
        return type.equals(DataType.BOOLEAN);
    }

    Expr.Element nulls() {
        return element(words, nullsAt);
    }

    Expr.Element trues() {
        return element(words, valuesAt);
    }

    Expr.Element word(Expr row) {
        return element(words, Exprs.add(valuesAt, row));
    }

    /** Reads the value of a row that is not null. */
    Value present(Expr row) {
        return Words.toValue(code, type, isBoolean() ? bit(trues(), row) : word(row));
    }

    Value read(Expr row) {
        return present(row).withNull(code.let("isNull", Exprs.notEqual(bit(nulls(), row), constant(0L))));
    }

    private static Expr bit(Expr selection, Expr row) {
        return binary(binary(selection, Operator.SHIFT_RIGHT_UNSIGNED, row), Operator.BIT_AND, constant(1L));
    }
}
