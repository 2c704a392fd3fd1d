/** Binds the resolved plans of another engine to logical plans, and runs them on what that engine hands over. */
package dev.sinter.engine.fragment;
