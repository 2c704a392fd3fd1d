package dev.sinter.engine.function.json;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import java.util.ArrayList;
import java.util.List;

/** {@code get_json_object}. The constant paths that a class follows through one document share a {@link PathScanner}. */
enum FollowPath implements Lowering {
    INSTANCE;

    /** The paths that have been met so far. They are all known by the time that the first scanner is made. */
    private record Group(List<String> paths, Field scanner) {}

    @Override
    public String label() {
        return "get_json_object";
    }

    @Override
    public boolean canFail() {
        return false;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        if (!(call.argument(1) instanceof Literal path)
                || path.isNull()
                || !PathScanner.canFollow(path.stringValue())) {
            return new ReadJson(label(), PathReader.READING).lower(scope, call);
        }
        Code code = scope.code();
        Group group = code.state().shared(List.of(this, call.argument(0)), Group.class, () -> newGroup(code));
        if (!group.paths.contains(path.stringValue())) {
            group.paths.add(path.stringValue());
        }
        Expr number = Exprs.constant(group.paths.indexOf(path.stringValue()));
        return scope.evaluate(call.argument(0)).map(code, call.type(), json -> {
            Expr result = code.state().slice();
            code.at(call.position());
            Expr found = code.let("found", Exprs.invoke(group.scanner, "follow", number, json.code(), result));
            return Value.of(code, call.type(), result).withNull(Exprs.not(found));
        });
    }

    private static Group newGroup(Code code) {
        List<String> paths = new ArrayList<>();
        return new Group(paths, code.state().object(PathScanner.class, "paths", environment -> new PathScanner(paths)));
    }
}
