package dev.sinter.engine.function;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.LambdaVariable;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds the terms of one statement, under its settings. */
public final class Binder {
    private final BuiltIns library;
    private final Settings settings;
    private final boolean ansi;
    private final ZoneId zone;
    private final ConstantFolder folder;
    private final UnaryOperator<Term> withValues;

    private final Map<String, Signature> signatures = new HashMap<>();

    /** What the variables of the calls of {@link #let} that are under way stand for. */
    private final Map<Term, Term> letValues = new HashMap<>();

    private DataType stringType = DataType.STRING;
    private int variablesInScope;

    /** Where every error lies, while the text that is being resolved is not the statement's. */
    private int useSite = Call.NOWHERE;

    /** {@code withValues} puts the values of parameters into a term, if that makes it constant. */
    public Binder(BuiltIns library, Settings settings, ConstantFolder folder, UnaryOperator<Term> withValues) {
        this.library = library;
        this.settings = settings;
        this.ansi = settings.ansi();
        this.zone = settings.zone();
        this.folder = folder;
        this.withValues = withValues;
    }

    /** Returns a binder for other settings, whose terms may stand within those that this one is building. */
    public Binder under(Settings others) {
        Binder binder = new Binder(library, others, folder, withValues);
        binder.variablesInScope = variablesInScope;
        binder.useSite = useSite;
        return binder;
    }

    /** Returns a binder for the body of a view or a function that is used at a position. */
    public Binder inlining(Settings others, int position) {
        Binder binder = under(others);
        binder.useSite = placed(position);
        return binder;
    }

    /** Returns a binder for the body of a view with a default collation, whose literals have this type. */
    public Binder withStringType(DataType type) {
        Binder binder = under(settings);
        binder.stringType = type;
        return binder;
    }

    /** Returns the type of a string that is given no collation. */
    public DataType stringType() {
        return stringType;
    }

    private int placed(int position) {
        return useSite == Call.NOWHERE ? position : useSite;
    }

    public Settings settings() {
        return settings;
    }

    public boolean ansi() {
        return ansi;
    }

    public ZoneId zone() {
        return zone;
    }

    public ConstantFolder folder() {
        return folder;
    }

    /**
     * Returns a term for a place that needs a constant: with the values of its parameters, if it depends on nothing else.
     * The statement is then compiled again for other values.
     */
    public Term known(Term term) {
        return term.isConstant() ? term : withValues.apply(term);
    }

    /** Returns the value of a term, or null if it is no constant, cannot be folded now, or is null. */
    public @Nullable Literal nonNullConstant(Term term) {
        Literal value = term.isConstant() ? folder.tryFold(term) : null;
        return value == null || value.isNull() ? null : value;
    }

    /** Binds a call. An error in it is placed at {@code position}. */
    public Term bind(FunctionDefinition function, String name, List<Argument> arguments, int position) {
        folder.cancellation().check();
        try {
            return library.bind(function, new Invocation(this, name, arguments, placed(position)));
        } catch (SinterException error) {
            throw error.at(position);
        }
    }

    /** Calls a built-in function or operator, such as {@code "coalesce"} or {@code "+"}, coercing as SQL would. */
    public Term call(String name, int position, List<? extends Term> terms) {
        List<Argument> arguments = new ArrayList<>(terms.size());
        terms.forEach(term -> arguments.add(new Argument.Typed(term, null)));
        return bind(builtIn(name), name, arguments, position);
    }

    public FunctionDefinition builtIn(String name) {
        return Objects.requireNonNull(library.findBuiltIn(name), name);
    }

    public Term call(String name, int position, Term... terms) {
        return call(name, position, List.of(terms));
    }

    /** Calls a built-in function that takes a collection and a lambda of so many parameters, such as {@code transform}. */
    public Term callWithLambda(
            String name, int position, Term collection, int parameters, Function<List<LambdaVariable>, Term> body) {
        return bind(
                builtIn(name),
                name,
                List.of(new Argument.Typed(collection, null), new Argument.Untyped(parameters, body)),
                position);
    }

    /** Converts as {@code CAST} does in the session's mode. */
    public Term cast(Term term, DataType type, int position) {
        return term.type().equals(type) ? term : cast(term, type, ansi ? CastMode.ANSI : CastMode.LEGACY, position);
    }

    public Term cast(Term term, DataType type, CastMode mode, int position) {
        Term plain = Retype.withoutChar(term);
        return type instanceof CharType
                ? Retype.of(library.cast(this, plain, DataType.STRING, mode, placed(position)), type)
                : library.cast(this, plain, type, mode, placed(position));
    }

    /** Converts terms to their common type, as the branches of a {@code CASE} are. */
    public List<Term> unify(List<? extends Term> terms, String user, int position) {
        DataType common = Coercion.commonType(Terms.types(terms), ansi);
        if (common == null) {
            throw new SinterException(
                            DATATYPE_MISMATCH,
                            user + " needs values of one type, but got "
                                    + Terms.types(terms).stream()
                                            .distinct()
                                            .limit(8)
                                            .toList() + ". Cast them.")
                    .at(position);
        }
        return terms.stream().map(term -> cast(term, common, position)).toList();
    }

    /** Builds a lambda whose parameters have these types. */
    public Lambda lambda(List<DataType> types, Function<List<LambdaVariable>, Term> body) {
        List<LambdaVariable> parameters = new ArrayList<>();
        for (DataType type : types) {
            parameters.add(new LambdaVariable(variablesInScope++, type));
        }
        try {
            return new Lambda(parameters, Retype.withoutChar(body.apply(parameters)));
        } finally {
            variablesInScope -= types.size();
        }
    }

    /** Builds a term that uses {@code value} many times and evaluates it once, beforehand. */
    public Term let(Term value, UnaryOperator<Term> body) {
        if (Terms.isPath(value)) {
            return body.apply(value);
        }
        return Let.of(value, List.of(lambda(List.of(value.type()), variables -> {
            letValues.put(variables.get(0), value);
            try {
                return body.apply(variables.get(0));
            } finally {
                letValues.remove(variables.get(0));
            }
        })));
    }

    /** Returns the value that a variable names, within the body of a {@link #let}; null for any other. */
    public @Nullable Term valueOf(LambdaVariable variable) {
        return letValues.get(variable);
    }

    Signature signature(String text) {
        return signatures.computeIfAbsent(text, Signature::parse);
    }
}
