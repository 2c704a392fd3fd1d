package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE;
import static dev.sinter.ErrorCondition.FUNCTION_NOT_ALLOWED;
import static dev.sinter.ErrorCondition.TABLE_OR_VIEW_NOT_FOUND;

import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Catalog;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.catalog.Routine;
import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.catalog.Variable;
import dev.sinter.engine.command.CommandContext;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.collation.Strength;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.session.cache.Dependencies;
import dev.sinter.engine.session.run.DeepStack;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.statement.Origin;
import dev.sinter.engine.statement.RoutineDefinition;
import dev.sinter.engine.term.Term;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.lang.annotation.Target;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The catalog as one statement sees it. It remembers all that the statement finds there. */
final class StatementCatalog {
    private final Session session;
    private final SessionCatalog catalog;
    private final @Nullable StructType input;
    private final List<Integer> inputPartitionColumns;
    private final boolean onlyInput;
    private final StatementTables tables;
    private final Map<Dependencies.Lookup, Dependencies.Found> lookups = new HashMap<>();
    private final Map<String, FunctionDefinition> functions = new HashMap<>();
    private final Set<ObjectName> relations = new HashSet<>();
    private final Set<ObjectName> routines = new HashSet<>();
    private @Nullable ObjectName temporary;
    private boolean inlinesParameters;
    private boolean readsWarehouse;

    /** With the schema of an input, the catalog has the table of that beside its own. */
    StatementCatalog(Session session, @Nullable StructType input) {
        this(session, input, List.of(), false);
    }

    /** Makes a catalog of only an input, for a statement that other processes compile too. */
    StatementCatalog(Session session, StructType input, List<Integer> inputPartitionColumns) {
        this(session, input, inputPartitionColumns, true);
    }

    private StatementCatalog(
            Session session, @Nullable StructType input, List<Integer> inputPartitionColumns, boolean onlyInput) {
        this.session = session;
        this.catalog = session.engine().catalog();
        this.input = input;
        this.inputPartitionColumns = inputPartitionColumns;
        this.onlyInput = onlyInput;
        this.tables = new StatementTables(session);
    }

    /** Returns the catalog for the statement's own text. */
    Catalog names() {
        return new Names(session.settings(), null);
    }

    StatementTables tables() {
        return tables;
    }

    /** The names that one text can use. Its origin is null if it is the statement's own. */
    private final class Names implements Catalog {
        private final Settings settings;
        private final @Nullable Origin origin;

        Names(Settings settings, @Nullable Origin origin) {
            this.settings = settings;
            this.origin = origin;
        }

        /** A temporary view or function that is made later does not take the place of what a stored text meant. */
        private List<String> asMeant(List<String> name) {
            boolean lasting = origin != null
                    && name.size() == 1
                    && !origin.temporaries().contains(name.get(0).toLowerCase(Locale.ROOT));
            return lasting ? List.of(settings.get(Setting.DATABASE), name.get(0)) : name;
        }

        @Override
        public Target relation(List<String> parts, boolean withHiddenColumns) {
            String name = String.join(".", asMeant(parts)).toLowerCase(Locale.ROOT);
            if (input != null && name.equals(Statement.INPUT)) {
                if (origin != null) {
                    throw new SinterException(
                            AMBIGUOUS_REFERENCE,
                            "It reads the table `input`, which is also the name of the transform's input. Register that"
                                    + " table under another name.");
                }
                DeepStack.requireFor(input);
                return new Source(List.of(name), Scan.of(name, input, inputPartitionColumns), 0, null);
            }
            Relation relation = onlyInput ? null : findRelation(asMeant(parts), settings);
            if (relation == null && input != null) {
                throw new SinterException(
                        TABLE_OR_VIEW_NOT_FOUND,
                        "A transform cannot read `" + name + "`. Select FROM input"
                                + (onlyInput ? "." : ", or register the table first."));
            } else if (relation == null) {
                throw catalog.notFound(parts, settings);
            }
            String key = tables.open(relation);
            if (key == null) {
                return new View(relation.name().parts(), ((Relation.View) relation).definition());
            }
            Dependencies.TableUse use = tables.use(key);
            DeepStack.requireFor(use.schema());
            List<StructField> hidden = withHiddenColumns ? use.hiddenColumns().fields() : List.of();
            StructType schema = hidden.isEmpty()
                    ? use.schema()
                    : StructType.of(Lists.concat(use.schema().fields(), hidden));
            return new Source(
                    relation.name().isPath() ? List.of() : relation.name().parts(),
                    Scan.of(key, schema, use.partitionColumns()),
                    hidden.size(),
                    relation instanceof Relation.Stored stored ? stored.definition() : null);
        }

        @Override
        public FunctionDefinition function(String name, boolean builtIn) {
            FunctionLibrary library = session.engine().functions();
            FunctionDefinition own = builtIn ? null : library.userFunctions().get(name);
            if (own != null) {
                return own;
            }
            FunctionDefinition function = functions.computeIfAbsent(name, library::getBuiltIn);
            checkAllowed(name);
            return function;
        }

        @Override
        public @Nullable RoutineDefinition routine(String name) {
            if (catalog.routines().isEmpty() || session.engine().functions().has(name)) {
                return null;
            }
            Routine routine = findRoutine(asMeant(List.of(name.split("\\.", -1))), settings);
            return routine == null ? null : routine.definition();
        }

        @Override
        public @Nullable Term variable(List<String> name) {
            Variable variable = findVariable(name);
            return variable == null ? null : Strength.ofVariable(variable.value());
        }

        @Override
        public void checkAllowed(String function) {
            if (!session.engine().functions().allows(function)) {
                throw new SinterException(
                        FUNCTION_NOT_ALLOWED,
                        "Statements may not use `" + function
                                + "` here. Do without it, or add it to Sinter.Builder.allowFunctions.");
            }
        }

        @Override
        public Term parameter(@Nullable String name, int index) {
            return origin == null
                    ? session.parameters().term(name, index)
                    : origin.parameters().constant(name, index);
        }

        @Override
        public Catalog from(Origin origin) {
            // A short statement says nothing of how deep the views beneath it are.
            DeepStack.require();
            return new Names(origin.settings(), origin);
        }
    }

    private @Nullable Relation findRelation(List<String> name, Settings settings) {
        Relation relation = catalog.find(name, settings);
        relation = relation == null ? catalog.atPath(name) : relation;
        if (relation != null) {
            relations.add(relation.name());
            readsWarehouse |= relation instanceof Relation.Stored;
            note(
                    Dependencies.Kind.RELATION,
                    name,
                    settings,
                    relation.name(),
                    new Dependencies.Found(relation.version(), relation.shape()));
        }
        return relation;
    }

    private @Nullable Routine findRoutine(List<String> name, Settings settings) {
        Routine routine = catalog.routine(name, settings);
        if (routine != null) {
            routines.add(routine.name());
            note(
                    Dependencies.Kind.ROUTINE,
                    name,
                    settings,
                    routine.name(),
                    new Dependencies.Found(routine.version(), routine.version()));
        }
        return routine;
    }

    private @Nullable Variable findVariable(List<String> name) {
        Variable variable = catalog.variable(name);
        if (variable != null) {
            note(
                    Dependencies.Kind.VARIABLE,
                    name,
                    session.settings(),
                    variable.name(),
                    new Dependencies.Found(variable.version(), variable.version()));
        }
        return variable;
    }

    private void note(
            Dependencies.Kind kind,
            List<String> written,
            Settings settings,
            ObjectName name,
            Dependencies.Found found) {
        lookups.put(new Dependencies.Lookup(kind, List.copyOf(written), settings.get(Setting.DATABASE)), found);
        temporary = name.isTemporary() ? name : temporary;
    }

    /** Returns a term with the values of its parameters if that makes it constant, and otherwise as it is. */
    Term withValues(Term term, ConstantFolder folder) {
        if (!Parameters.areUsedIn(term)) {
            return term;
        }
        Term inlined = Parameters.inline(term, session.parameters().row(), folder);
        inlinesParameters |= inlined.isConstant();
        return inlined.isConstant() ? inlined : term;
    }

    /** Returns whether a table was found whose rows an {@code INSERT} changes, while it stays the same table. */
    boolean readsWarehouse() {
        return readsWarehouse;
    }

    boolean inlinesParameters() {
        return inlinesParameters;
    }

    /** Opens the tables that a statement was compiled against, and returns whether its code still suits the catalog. */
    boolean suits(Dependencies earlier) {
        return findsAgain(earlier, Dependencies.Found::shape)
                && earlier.tables().entrySet().stream()
                        .allMatch(table -> tables.suits(table.getKey(), table.getValue()));
    }

    /** As {@link #suits}, however the tables have grown or shrunk. */
    boolean canRun(Dependencies earlier) {
        return findsAgain(earlier, Dependencies.Found::shape)
                && earlier.tables().entrySet().stream()
                        .allMatch(table -> tables.use(table.getKey())
                                .withRows(table.getValue().rows())
                                .equals(table.getValue()));
    }

    /** Returns whether every name still stands for the very same thing. */
    boolean isUnchanged(Dependencies earlier) {
        return findsAgain(earlier, Dependencies.Found::version);
    }

    private boolean findsAgain(Dependencies earlier, Function<Dependencies.Found, Object> aspect) {
        for (Map.Entry<Dependencies.Lookup, Dependencies.Found> entry :
                earlier.lookups().entrySet()) {
            Dependencies.Lookup lookup = entry.getKey();
            Settings own = session.settings();
            Settings settings = own.get(Setting.DATABASE).equals(lookup.database())
                    ? own
                    : own.with(Setting.DATABASE.key(), lookup.database());
            Object found = switch (lookup.kind()) {
                case RELATION -> findRelation(lookup.name(), settings);
                case ROUTINE -> findRoutine(lookup.name(), settings);
                case VARIABLE -> findVariable(lookup.name());
            };
            if (found == null
                    || !aspect.apply(Objects.requireNonNull(lookups.get(lookup)))
                            .equals(aspect.apply(entry.getValue()))) {
                return false;
            }
            if (found instanceof Relation relation) {
                tables.open(relation);
            }
        }
        return true;
    }

    Dependencies dependencies() {
        return new Dependencies(Map.copyOf(lookups), tables.uses());
    }

    <T> CommandContext.Resolved<T> usedBy(T result) {
        return new CommandContext.Resolved<>(result, Set.copyOf(relations), Set.copyOf(routines), temporary);
    }
}
