package dev.sinter.backend.janino;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.Location;
import org.codehaus.janino.Java;
import org.codehaus.janino.Parser;
import org.codehaus.janino.Scanner;
import org.codehaus.janino.TokenType;
import org.codehaus.janino.Visitor;

/**
 * Janino's parser, with a way round a fault of its compiler. Janino makes the stack map frame at a label's end from the
 * frames at the breaks, and keeps locals that have gone out of scope; where those differ in size, it fails or writes a
 * class that does not verify. A merge is never longer than the shorter frame, so every labelled statement is read as if
 * it began with {@code if (false) break}: that break has no such locals, and leaves no bytecode.
 */
final class SourceParser extends Parser {
    private final Runnable checkCancelled;

    SourceParser(Scanner scanner, Runnable checkCancelled) {
        super(scanner);
        this.checkCancelled = checkCancelled;
    }

    /** Janino cannot be told to stop, so each block starts with an empty statement that checks when it is compiled. */
    @Override
    public List<Java.BlockStatement> parseBlockStatements() throws CompileException, IOException {
        checkCancelled.run();
        List<Java.BlockStatement> statements = new ArrayList<>();
        statements.add(new Checkpoint(location(), checkCancelled));
        statements.addAll(super.parseBlockStatements());
        return statements;
    }

    @Override
    public Java.Statement parseLabeledStatement() throws CompileException, IOException {
        String label = read(TokenType.IDENTIFIER);
        read(":");
        Location place = location();
        Java.Block body = new Java.Block(place);
        Java.Rvalue never = new Java.BooleanLiteral(place, "false");
        body.addStatement(new Java.IfStatement(place, never, new Java.BreakStatement(place, label)));
        body.addStatement(parseStatement());
        return new Java.LabeledStatement(place, label, body);
    }

    private static final class Checkpoint extends Java.Statement {
        private final Runnable checkCancelled;

        Checkpoint(Location place, Runnable checkCancelled) {
            super(place);
            this.checkCancelled = checkCancelled;
        }

        @Override
        public <R, X extends Throwable> R accept(Visitor.BlockStatementVisitor<R, X> visitor) throws X {
            checkCancelled.run();
            Java.EmptyStatement empty = new Java.EmptyStatement(getLocation());
            empty.setEnclosingScope(getEnclosingScope());
            return visitor.visitEmptyStatement(empty);
        }
    }
}
