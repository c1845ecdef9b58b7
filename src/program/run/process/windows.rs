//! A program and all that it starts, on Windows: a job object. It counts the interpreter that `py.exe` starts too, and
//! its processes end when its handle is closed, which the system does if bfscope is killed.
#![expect(unsafe_code, reason = "no library reads what a job object has used")]

use std::ffi::c_void;
use std::marker::PhantomData;
use std::os::windows::io::{AsRawHandle as _, FromRawHandle as _, OwnedHandle};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::time::Duration;
use std::{io, ptr};

use process_wrap::std::{ChildWrapper, CommandWrap, CommandWrapper, CreationFlags, JobObject};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use super::meter::Usage;
use crate::program::run::folder::TempFolder;

pub(super) struct ProcessTree<'a> {
    pub child: Box<dyn ChildWrapper>,
    job: Job,
    /// It must end before its folder is removed.
    _owner: PhantomData<&'a TempFolder>,
}

impl<'a> ProcessTree<'a> {
    pub fn spawn(command: Command, _owner: &'a TempFolder) -> io::Result<Self> {
        let job = Job::new()?;
        let mut command = CommandWrap::from(command);
        // `JobObject` holds the process back until it is in both jobs, so that nothing that it starts is missed.
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(job.clone()).wrap(JobObject);
        Ok(Self { child: command.spawn()?, job, _owner: PhantomData })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        // The wrapper would wait for all that the program has started.
        self.child.inner_mut().try_wait()
    }

    pub fn usage(&mut self, _elapsed: Duration) -> Usage {
        const NANOSECONDS_A_TICK: u64 = 100;
        let times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION = self.job.query(JobObjectBasicAccountingInformation);
        let sizes: JOBOBJECT_EXTENDED_LIMIT_INFORMATION = self.job.query(JobObjectExtendedLimitInformation);
        let ticks = (times.TotalUserTime + times.TotalKernelTime).unsigned_abs();
        Usage {
            processor_time: Duration::from_nanos(ticks * NANOSECONDS_A_TICK),
            peak_bytes: sizes.PeakJobMemoryUsed as u64,
        }
    }

    /// Windows has no signals.
    pub fn signal(&self) {}
}

impl Drop for ProcessTree<'_> {
    fn drop(&mut self) {
        // Either fails only when there is nobody left to kill.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

#[derive(Clone, Debug)]
struct Job(Arc<OwnedHandle>);

impl Job {
    fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null.
        let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open, and nothing else owns it.
        let job = Self(Arc::new(unsafe { OwnedHandle::from_raw_handle(handle) }));

        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag keeps a crash from waiting in a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let address = ptr::from_ref(&limits).cast::<c_void>();
        let size = size_of_val(&limits) as u32;
        // SAFETY: the address and the size are those of the struct that this class names.
        succeeded(unsafe { SetInformationJobObject(handle, JobObjectExtendedLimitInformation, address, size) })?;
        Ok(job)
    }

    /// `T` is the struct that `class` names. It stays at zero if the system does not answer.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let address = ptr::from_mut(&mut answer).cast::<c_void>();
        // SAFETY: the system writes no more than the size that it is given, and any bytes are a valid `T`.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, address, size_of::<T>() as u32, ptr::null_mut())
        };
        answer
    }
}

impl CommandWrapper for Job {
    fn post_spawn(&mut self, _: &mut Command, child: &mut Child, _: &CommandWrap) -> io::Result<()> {
        // SAFETY: both handles are open.
        let assigned = succeeded(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), child.as_raw_handle()) });
        // It would stay held back for ever.
        assigned.inspect_err(|_| drop(child.kill()))
    }
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
