typedef int Boolean;
