mod device;
mod effects;
mod music;
mod rig;
