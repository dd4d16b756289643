package acm.program;

/** Stands in for the ACM library's class of this name. */
public abstract class ConsoleProgram extends Program {}
