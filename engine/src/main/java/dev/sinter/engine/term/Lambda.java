package dev.sinter.engine.term;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An argument that its operation evaluates inline, as often as it likes. Its type is that of its body. */
public final class Lambda extends Term {
    private final List<LambdaVariable> parameters;
    private final Term body;

    public Lambda(List<LambdaVariable> parameters, Term body) {
        super(body.type());
        this.parameters = List.copyOf(parameters);
        this.body = body;
    }

    public List<LambdaVariable> parameters() {
        return parameters;
    }

    public Term body() {
        return body;
    }

    public Lambda withBody(Term newBody) {
        return new Lambda(parameters, newBody);
    }

    @Override
    public List<Term> children() {
        return List.of(body);
    }

    @Override
    public Term withChildren(List<Term> children) {
        return withBody(children.get(0));
    }

    @Override
    public boolean canFail() {
        return body.canFail();
    }

    @Override
    public boolean isDeterministic() {
        return body.isDeterministic();
    }

    @Override
    public int cost() {
        return body.cost();
    }

    @Override
    public int size() {
        return body.size();
    }

    @Override
    public int depth() {
        return body.depth() + 1;
    }

    @Override
    boolean needsRun() {
        return body.needsRun();
    }

    @Override
    int outermostVariable() {
        return body.outermostVariable() < parameters.get(0).level() ? body.outermostVariable() : NO_VARIABLE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lambda that && parameters.equals(that.parameters) && body.equals(that.body);
    }

    @Override
    public int hashCode() {
        return body.hashCode() + 1;
    }
}
