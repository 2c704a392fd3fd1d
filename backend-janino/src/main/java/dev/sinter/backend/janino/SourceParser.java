package dev.sinter.backend.janino;

import java.io.IOException;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.Location;
import org.codehaus.janino.Java;
import org.codehaus.janino.Parser;
import org.codehaus.janino.Scanner;
import org.codehaus.janino.TokenType;

/**
 * Janino's parser, with a way round a fault of its compiler. Janino makes the stack map frame at a label's end from the
 * frames at the breaks, and keeps locals that have gone out of scope; where those differ in size, it fails or writes a
 * class that does not verify. A merge is never longer than the shorter frame, so every labelled statement is read as if
 * it began with {@code if (false) break}: that break has no such locals, and leaves no bytecode.
 */
final class SourceParser extends Parser {
    SourceParser(Scanner scanner) {
        super(scanner);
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
}
