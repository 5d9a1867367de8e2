/* A program that runs one module in the download's Python. It does so in its own process, so that
   the taskbar and the task manager show Solitaire, and not Python. */

#include <windows.h>

/* Helper processes start from sys.executable, which has to be a plain Python. */
static wchar_t code[] = L"import os, runpy, sys;"
                        L"sys.executable = os.path.join(sys.prefix, '$helper');"
                        L"runpy.run_module('$module', run_name='__main__')";
static wchar_t runtime[32768];

void start(void) {
    wchar_t *end = runtime + GetModuleFileNameW(NULL, runtime, ARRAYSIZE(runtime) - 16);
    while (*end != L'\\')
        end--;
    lstrcpyW(end, L"\\runtime");
    AddDllDirectory(runtime);
    HMODULE python = LoadLibraryExW(L"$dll.dll", NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!python) {
        MessageBoxW(NULL,
                    L"Solitaire cannot start, because its folder \"runtime\" is missing or damaged. "
                    L"Unpack the whole zip file, or run the installer again.",
                    L"Solitaire", MB_ICONERROR);
        ExitProcess(2);
    }
    int count;
    wchar_t **given = CommandLineToArgvW(GetCommandLineW(), &count);
    wchar_t **arguments = LocalAlloc(LPTR, (count + 3) * sizeof *arguments);
    arguments[0] = given[0], arguments[1] = L"-c", arguments[2] = code;
    for (int at = 1; at < count; at++)
        arguments[at + 2] = given[at];
    int (*run)(int, wchar_t **) = (void *)GetProcAddress(python, "Py_Main");
    ExitProcess(run(count + 2, arguments));
}
