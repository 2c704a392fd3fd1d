package dev.sinter.spi.split;

import dev.sinter.spi.code.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Statements that fit a method, and that no later cut will separate.
 *
 * @param bytes the bound from {@link CodeSize}
 * @param callee if all they do is call a piece, the class of that piece
 */
record Fragment(List<Stmt> statements, int bytes, @Nullable PlannedClass callee) {
    static Fragment of(Stmt stmt, int bytes) {
        return new Fragment(List.of(stmt), bytes, null);
    }

    static Fragment join(List<Fragment> fragments) {
        if (fragments.size() == 1) {
            return fragments.get(0);
        }
        List<Stmt> statements = new ArrayList<>(fragments.size());
        for (Fragment fragment : fragments) {
            statements.addAll(fragment.statements());
        }
        return new Fragment(statements, bytes(fragments), null);
    }

    static int bytes(List<Fragment> fragments) {
        int bytes = 0;
        for (Fragment fragment : fragments) {
            bytes += fragment.bytes();
        }
        return bytes;
    }
}
